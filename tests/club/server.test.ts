// The limits on a relay's connections to clubs. tests/cli has what it stores, through the real command.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '../../machines/kit/lists';
import { withFolder } from '../../src/cli/folder.js';
import { attachRelay, LIMITS } from '../../src/cli/relay.js';
import { CLUB_LIMITS, ClubServer } from '../../src/club/server';
import { Pace } from '../../src/club/server/pace';
import { Exchange, HELLO, UPDATE } from '../../src/club/protocol/exchange';
import { updateOf } from '../../src/club/protocol/feed';
import { FromPage, Member } from '../support/club-server';

const CODE = 'the code of these tests';
const [BROKE_A_RULE, TOO_BIG] = [1008, 1009];
const until = (check: () => unknown) => vi.waitUntil(check, { interval: 10, timeout: 40_000 });
vi.stubGlobal('WebSocket', FromPage);
afterEach(() => void vi.useRealTimers());

async function relay(limits: Partial<typeof LIMITS> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-data-'));
  const database = withFolder(folder, 'keep', (opened) => opened);
  const clubServer = new ClubServer({ database, code: CODE, quotas: { club: 1e9, total: 1e9 }, onShortage() {} });
  const server = createServer();
  const connect = (club: string, socket: Parameters<ClubServer['connect']>[1]) => clubServer.connect(club, socket);
  attachRelay(server, [], { ...LIMITS, ...limits }, { messageBytes: CLUB_LIMITS.message, connect });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const amy = (await (await Member.found(CODE)).write(1)).dial({ url });
  onTestFinished(() => (amy.hangUp(), server.close(), rmSync(folder, { recursive: true })));
  await until(() => amy.isInStep);

  const dial = (club = amy.id, origin = url) => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/relay/club/${club}`, { origin });
    onTestFinished(() => socket.terminate());
    return socket.on('error', () => undefined);
  };
  async function enter(club = amy.id, ticket?: string) {
    const socket = dial(club);
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    socket.send(JSON.stringify({ ticket }));
    return { socket, closed, report: JSON.parse((await once(socket, 'message'))[0]) };
  }
  return { url, clubServer, database, amy, dial, enter };
}

test('a club’s connections are under the relay’s rules for origins and numbers', async () => {
  const { amy, dial, enter } = await relay({ connections: 2 });
  await expect(once(dial(amy.id, 'https://other.invalid'), 'open')).rejects.toThrow('403');
  await expect(once(dial('rats'), 'open')).rejects.toThrow('404');
  await enter();
  await expect(once(dial(), 'open')).rejects.toThrow('503');
});

test('only a club with a phone connected is in memory, and never one that is unknown and not admitted', async () => {
  const { clubServer, database, amy, enter } = await relay();
  const stranger = await enter('a'.repeat(32));
  await stranger.closed;
  expect([stranger.report, clubServer.clubsInMemory, database.list().length]).toEqual([
    { status: 'not-admitted' },
    1,
    1,
  ]);
  amy.hangUp();
  await until(() => clubServer.clubsInMemory === 0);
});

test('a handshake from another connection proves nothing, and items without a ticket are not stored', async () => {
  const { database, amy, enter } = await relay();
  amy.hangUp();
  const size = database.sizeOf();
  await amy.write(1);
  const update = Buffer.concat([Buffer.of(UPDATE), updateOf(await amy.journal.read(amy.signer.key, 1, 1))]);
  const [ticketed, ticketless] = [await enter(amy.id, amy.ticket.value), await enter()];
  for (const { socket } of [ticketed, ticketless]) {
    const connection = { binding: `relay ${ticketless.report.nonce}`, isToRelay: true, send: socket.send.bind(socket) };
    new Exchange(amy.journal, connection, amy.signer).open();
    socket.send(update);
    socket.send('{}');
    const kinds: (number | 'report')[] = [];
    socket.on('message', (message: Buffer, isBinary) => kinds.push(isBinary ? message[0]! : 'report'));
    await until(() => kinds.includes('report'));
    expect(kinds).toHaveLength(socket === ticketed.socket ? 2 : 3);
    expect(kinds[0]).toBe(HELLO);
  }
  expect(database.sizeOf()).toBe(size);
});

test.each([
  ['bytes before a request', Buffer.of(HELLO), BROKE_A_RULE],
  ['text that is no request', 'hello', BROKE_A_RULE],
  ['too long a request', JSON.stringify({ ticket: 'a'.repeat(2000) }), BROKE_A_RULE],
  ['too long a message', Buffer.alloc(CLUB_LIMITS.message + 1), TOO_BIG],
])('hangs up on %s, and goes on for the club', async (_, message, code) => {
  const { amy, dial } = await relay();
  const socket = dial();
  await once(socket, 'open');
  socket.send(message);
  expect((await once(socket, 'close'))[0]).toBe(code);
  await amy.write(1);
  await until(() => amy.isInStep);
});

test('strangers who take every place in a club make way for a member', async () => {
  const { url, amy, enter } = await relay();
  const first = await enter();
  for (const _ of range(1, 2 * CLUB_LIMITS.members)) await enter();
  await first.closed;
  const bo = amy.newPhone().dial({ url });
  onTestFinished(() => bo.hangUp());
  await until(() => bo.count === 1);
  expect(amy.status).toBe('kept');
});

test('work takes no more than its share of the time, even if it fails', async () => {
  vi.useFakeTimers();
  const pace = new Pace(0.2);
  let runs = 0;
  const work = () => {
    runs++;
    vi.advanceTimersByTime(100);
    throw new Error('A false signature');
  };
  for (const _ of range(1, 100)) pace.run(work).catch(() => undefined);
  while (performance.now() < 10_000) await vi.advanceTimersByTimeAsync(50);
  expect(runs).toBeGreaterThanOrEqual(19);
  expect(runs).toBeLessThanOrEqual(21);
});
