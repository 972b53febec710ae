// The relay on loopback, with limits small enough to reach.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import * as encoding from 'lib0/encoding';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Doc, encodeStateAsUpdate } from 'yjs';
import { range } from '../../machines/kit/lists';
import { attachRelay, LIMITS } from '../../src/cli/relay.js';
import { hash, randomHex } from '../../src/sharing/protocol/keys';
import type { Link } from '../../src/sharing/transport/link';
import { Lobby } from '../../src/sharing/transport/relay';

const [BROKE_A_RULE, TOO_BIG, DROPPED] = [1008, 1009, 1006];
const until = (check: () => unknown) => vi.waitUntil(check, { interval: 10, timeout: 30_000 });

async function relay(limits: Partial<typeof LIMITS> = {}) {
  const server = createServer();
  const streams = new Set<Socket>();
  server.on('connection', (stream) => streams.add(stream.on('close', () => streams.delete(stream))));
  attachRelay(server, { ...LIMITS, ...limits });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const page = `http://127.0.0.1:${port}`;
  const stop = () => (server.close(), streams.forEach((stream) => stream.destroy()));
  onTestFinished(stop);

  const dial = (path: string, origin: string | null = page) =>
    new WebSocket(`ws://127.0.0.1:${port}${path}`, origin ? { origin } : {});
  const status = (...to: Parameters<typeof dial>) =>
    new Promise((resolve) =>
      dial(...to)
        .on('open', () => resolve(101))
        .on('error', ({ message }) => resolve(Number(/\d{3}/.exec(message)))),
    );

  async function enter(name: string) {
    const socket = dial(room(name));
    const heard: Buffer[] = [];
    socket.on('message', (bytes: Buffer) => heard.push(bytes));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    return { socket, closed, hears: (text: string) => Buffer.concat(heard).includes(text) };
  }

  /** A new relay, which knows nothing, takes over the port. */
  async function restart() {
    stop();
    await once(server, 'close');
    server.removeAllListeners('upgrade');
    attachRelay(server);
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  return { page, streams, status, enter, restart };
}

const room = (name: string) => `/relay/${hash(name)}`;

function update(...items: unknown[]) {
  const doc = new Doc();
  doc.getArray('log').push(items);
  return encoding.encode((out) => {
    encoding.writeUint8Array(out, Uint8Array.of(0, 2));
    encoding.writeVarUint8Array(out, encodeStateAsUpdate(doc));
  });
}

function presence(...states: unknown[]) {
  const list = encoding.encode((out) => {
    encoding.writeVarUint(out, states.length);
    for (const [client, state] of states.entries()) {
      for (const number of [client, 1]) encoding.writeVarUint(out, number);
      encoding.writeVarString(out, JSON.stringify(state));
    }
  });
  return encoding.encode((out) => (encoding.writeUint8(out, 1), encoding.writeVarUint8Array(out, list)));
}

test('lets in only its own page, and only to a room', async () => {
  const { page, status } = await relay();
  const origins = [page, null, 'null', 'http://elsewhere.invalid', 'http://127.0.0.1:1'];
  expect(await Promise.all(origins.map((origin) => status(room('a'), origin)))).toEqual([101, 403, 403, 403, 403]);
  const paths = ['/', '/relay', '/relay/short', `${room('a')}/more`];
  expect(await Promise.all(paths.map((path) => status(path)))).toEqual([404, 404, 404, 404]);
});

test('limits its rooms, its connections and those in one room, and frees them when phones leave', async () => {
  const { status, enter } = await relay({ rooms: 2, connections: 5, connectionsInRoom: 3 });
  const first = await enter('a');
  const statuses = [];
  for (const name of ['b', 'c', 'b', 'b', 'b']) statuses.push(await status(room(name)));
  expect(statuses).toEqual([101, 503, 101, 101, 503]);
  first.socket.close();
  await until(async () => (await status(room('c'))) === 101);
  expect([await status(room('c')), await status(room('c'))]).toEqual([101, 503]);
});

test.each<[string, (Uint8Array | string)[], number]>([
  ['text', ['hello'], BROKE_A_RULE],
  ['nothing', [new Uint8Array()], BROKE_A_RULE],
  ['a broken update', [update('some text').slice(0, 12), Uint8Array.of(0, 2, 3, 200, 200, 200)], BROKE_A_RULE],
  ['objects in place of text', [update({})], BROKE_A_RULE],
  ['a second request for the document', Array(2).fill(Uint8Array.of(0, 0, 1, 0)), BROKE_A_RULE],
  ['a long state', [presence('x'.repeat(300))], BROKE_A_RULE],
  ['the states of a crowd', [presence(...Array(40).fill(1))], BROKE_A_RULE],
  ['messages too fast', Array(200).fill(presence()), BROKE_A_RULE],
  ['too large a message', [new Uint8Array(100_001)], TOO_BIG],
])('hangs up on a connection that sends %s, and goes on for the others', async (_, messages, code) => {
  const { enter } = await relay({ roomBytes: 100_000, rate: 20 });
  const [rude, writer, reader, apart] = await Promise.all([enter('a'), enter('a'), enter('a'), enter('b')]);
  for (const message of messages) rude.socket.send(message);
  expect(await rude.closed).toBe(code);
  writer.socket.send(update('still here'));
  await until(() => reader.hears('still here'));
  expect(apart.hears('still here')).toBe(false);
});

test.each([
  ['long texts', range(1, 3).map(() => update('x'.repeat(40_000)))],
  ['a great many short ones', [update(...Array(1000).fill(''))]],
])('a room that is filled with %s is emptied, and can be used again', async (_, messages) => {
  const { enter, streams } = await relay({ roomBytes: 100_000, allBytes: 100_000 });
  const [writer, reader] = await Promise.all([enter('a'), enter('a')]);
  for (const message of messages) writer.socket.send(message);
  expect([await writer.closed, await reader.closed]).toEqual([TOO_BIG, TOO_BIG]);
  await until(() => streams.size === 0);
  const [again, back] = await Promise.all([enter('a'), enter('a')]);
  again.socket.send(update('afresh'));
  await until(() => back.hears('afresh'));
});

test('takes no more when all its rooms together are full', async () => {
  const { enter } = await relay({ allBytes: 10_000 });
  const [writer, reader, late] = await Promise.all([enter('a'), enter('a'), enter('b')]);
  writer.socket.send(update('x'.repeat(11_000)));
  await until(() => reader.hears('xxx'));
  late.socket.send(update('one more'));
  expect(await late.closed).toBe(TOO_BIG);
});

test('messages that are never finished count towards its memory', async () => {
  const { enter } = await relay({ allBytes: 100_000 });
  const both = await Promise.all([enter('a'), enter('b')]);
  for (const { socket } of both) socket.send(new Uint8Array(60_000), { fin: false });
  expect(await Promise.race(both.map(({ closed }) => closed))).toBe(DROPPED);
});

/** Real lobbies and y-websocket clients, which send the page's origin as a browser would. */
function phonesAt(page: string, dialled: WebSocket[] = []) {
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(address: string) {
        super(address, { origin: page });
        dialled.push(this);
      }
    },
  );
  // Each y-websocket client listens for the end of the process.
  process.setMaxListeners(100);
  const name = randomHex(16);
  return (hosting = false) => {
    const links: Link[] = [];
    const lobby = new Lobby(`${page}/`, name, randomHex(32), (link) => void links.push(link));
    const close = () => [lobby, ...links].forEach((each) => each.close());
    onTestFinished(close);
    lobby.announce(hosting);
    return { links, close, log: () => links[0]!.doc.getArray<string>('log') };
  };
}

test('a host meets each guest apart, they carry on over a restart, and they leave no socket open', async () => {
  const { page, restart, streams } = await relay();
  const phone = phonesAt(page);
  const [host, guest] = [phone(true), phone()];
  await until(() => host.links.length + guest.links.length === 2);
  host.log().push(['before']);
  await until(() => guest.log().length === 1);

  await restart();
  guest.log().push(['during']);
  const late = phone();
  await until(() => host.log().length === 2 && late.links.length === 1 && host.links.length === 2);
  await until(() => [...host.links, ...guest.links].every(({ up }) => up.value));
  expect([host.log().toArray(), late.log().toArray(), guest.links.length]).toEqual([['before', 'during'], [], 1]);

  for (const each of [host, guest, late]) each.close();
  await until(() => streams.size === 0);
});

test('a crowd of made-up phones in the lobby costs a host only a few connections', async () => {
  const { page, enter } = await relay();
  const [name, dialled] = [randomHex(16), [] as WebSocket[]];
  phonesAt(page, dialled);
  vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  const onLink = vi.fn();
  const lobby = new Lobby(`${page}/`, name, randomHex(32), onLink);
  onTestFinished(() => lobby.close());
  lobby.announce(true);
  const crowd = await enter(`lobby ${name}`);
  crowd.socket.send(presence(...range(1, 30).map(() => ({ key: randomHex(32), run: randomHex(16), hosting: false }))));
  await until(() => dialled.length > 1);
  // Beside the one to the lobby, it greets 24 at once and waits for 12.
  expect([dialled.length, dialled.filter(({ readyState }) => readyState <= WebSocket.OPEN).length]).toEqual([25, 13]);
  expect(onLink).not.toHaveBeenCalled();
});
