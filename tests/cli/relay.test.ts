// The relay on loopback, with limits small enough to reach.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { EVERYONE, FORWARD, LEFT } from '../../src/cli/frames.js';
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
  attachRelay(server, [], { ...LIMITS, ...limits });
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

  async function enter(name: string, address = randomHex(16)) {
    const socket = dial(room(name, address));
    const heard: Buffer[] = [];
    socket.on('message', (bytes: Buffer) => heard.push(bytes));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    return { socket, address, closed, heard, hears: (text: string) => Buffer.concat(heard).includes(text) };
  }

  /** A new relay, which knows nothing, takes over the port. */
  async function restart() {
    stop();
    await once(server, 'close');
    server.removeAllListeners('upgrade');
    attachRelay(server);
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  return { page, server, streams, status, enter, restart };
}

const room = (name: string, address = randomHex(16)) => `/relay/${hash(name)}/${address}`;
const frame = (address: string, body = '', kind = FORWARD) =>
  Buffer.concat([Buffer.of(kind), Buffer.from(address, 'hex'), Buffer.from(body)]);

test('lets in only its own page, and only to a room', async () => {
  const { page, status } = await relay();
  const origins = [page, null, 'null', 'http://elsewhere.invalid', 'http://127.0.0.1:1'];
  expect(await Promise.all(origins.map((origin) => status(room('a'), origin)))).toEqual([101, 403, 403, 403, 403]);
  const paths = ['/', `/relay/${hash('a')}`, '/relay/short', `${room('a')}/more`];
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

test('forwards a frame to its address or to the whole room, with its sender, and says who has left', async () => {
  const { enter } = await relay();
  const [ann, bo, cy] = await Promise.all([enter('a'), enter('a'), enter('a')]);
  const [twin, apart] = await Promise.all([enter('a', bo.address), enter('b', bo.address)]);
  ann.socket.send(frame(bo.address, 'for Bo'));
  ann.socket.send(frame(EVERYONE, 'for all'));
  await until(() => [ann, bo, cy, twin].every(({ hears }) => hears('for all')));
  twin.socket.close();
  await twin.closed;
  ann.socket.close();
  await until(() => bo.heard.length === 3 && cy.heard.length === 2);
  const frames = [frame(ann.address, 'for Bo'), frame(ann.address, 'for all'), frame(ann.address, '', LEFT)];
  expect([bo.heard, cy.heard, apart.heard]).toEqual([frames, frames.slice(1), []]);
});

test.each<[string, (Uint8Array | string)[], number]>([
  ['text', ['hello, is anybody there?'], BROKE_A_RULE],
  ['nothing', [new Uint8Array()], BROKE_A_RULE],
  ['word that a phone has left', [frame(EVERYONE, '', LEFT)], BROKE_A_RULE],
  ['frames too fast', Array(200).fill(frame(EVERYONE)), BROKE_A_RULE],
  ['too large a frame', [new Uint8Array(LIMITS.frameBytes + 1)], TOO_BIG],
])('hangs up on a connection that sends %s, and goes on for the others', async (_, messages, code) => {
  const { enter } = await relay({ rate: 20 });
  const [rude, writer, reader] = await Promise.all([enter('a'), enter('a'), enter('a')]);
  for (const message of messages) rude.socket.send(message);
  expect(await rude.closed).toBe(code);
  writer.socket.send(frame(reader.address, 'still here'));
  await until(() => reader.hears('still here'));
});

test('drops a phone that doesn’t read what it is sent', async () => {
  const { enter } = await relay({ connectionBytes: 200_000 });
  const [writer, reader] = await Promise.all([enter('a'), enter('a')]);
  reader.socket.pause();
  for (let sent = 0; sent < 400; sent++) writer.socket.send(frame(reader.address, 'x'.repeat(90_000)));
  await until(() => writer.heard.length > 0);
  expect(writer.heard).toEqual([frame(reader.address, '', LEFT)]);
});

test('messages that are never finished count towards its memory', async () => {
  const { enter } = await relay({ allBytes: 100_000 });
  const both = await Promise.all([enter('a'), enter('b')]);
  for (const { socket } of both) socket.send(new Uint8Array(60_000), { fin: false });
  expect(await Promise.race(both.map(({ closed }) => closed))).toBe(DROPPED);
});

/** Real lobbies, which send the page's origin as a browser would. */
function phonesAt(page: string) {
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(address: string) {
        super(address, { origin: page });
      }
    },
  );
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

test('a long log arrives whole, with the last thing that a phone wrote before it left', async () => {
  const phone = phonesAt((await relay()).page);
  const [host, guest] = [phone(true), phone()];
  await until(() => host.links.length + guest.links.length === 2);
  const items = ['x'.repeat(5 * LIMITS.frameBytes), 'goodbye'];
  for (const item of items) host.log().push([item]);
  host.close();
  await until(() => !guest.links[0]!.up.value);
  expect(guest.log().toArray()).toEqual(items);
});

test('a handshake that hangs is dialled again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { page, server } = await relay();
  const [answer] = server.listeners('upgrade') as [() => void];
  const hung = once(server.removeAllListeners('upgrade'), 'upgrade');
  const phone = phonesAt(page);
  const host = phone(true);
  await hung;
  server.on('upgrade', answer);
  await vi.advanceTimersByTimeAsync(7000);
  const guest = phone();
  await until(() => guest.links.length === 1);
  expect(host.links).toHaveLength(1);
});
