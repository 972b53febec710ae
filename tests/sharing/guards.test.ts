// What a phone does with others that it shouldn't listen to, and with what no real phone would send.
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Doc, encodeStateAsUpdate } from 'yjs';
import { range } from '../../machines/kit/lists';
import { lastId, phaseOf } from '../../src/sharing/protocol/requests';
import { hash } from '../../src/sharing/protocol/keys';
import { LIMITS, PROTOCOL } from '../../src/sharing/protocol/messages';
import { codes, listName, status, move, table } from './table';
import { SECRET, type Device } from './world';

const OTHER_SECRET = 'cd'.repeat(16);

/** A sound request for the match as the host has it. */
function request(host: Device, id: string, more = {}) {
  const match = host.phone.replica.match!;
  const [seen, phase] = [lastId(match), phaseOf(host.game, match)];
  return { id, action: { kind: 'do', command: move(1) }, seat: 1, phase, seen, after: seen, ...more };
}

const entry = (host: Device, id: string, after = 0) => ({
  id,
  seq: host.log.length + after,
  at: 1,
  kind: 'do',
  event: move(1),
});
const textOf = (doc: Doc) => Buffer.from(encodeStateAsUpdate(doc)).toString();
const refusalsIn = (doc: Doc, host: Device) =>
  doc
    .getArray<string>(listName(host, 'refusals'))
    .map((text) => JSON.parse(text))
    .map(({ id, reason }) => `${id} ${reason.code}`);

test('a watcher follows the match, and can make no entry', async () => {
  const { world, host, guest, settle, added, forge } = await table('own', [0, 'watching']);
  expect([guest.play.submit(move(1)).ok, guest.play.undo()]).toEqual([false, false]);
  expect(guest.declined).toEqual([{ code: 'no-seat' }, { code: 'no-seat' }]);
  forge(guest, 'inbox', [request(host, 'a')]);
  settle();
  expect([added(), refusalsIn(world.docOf(guest, host), host)]).toEqual([[], ['a no-seat']]);
  host.play.submit(move(0));
  settle();
  expect(guest.log).toEqual(host.log);
});

test('a phone with the wrong secret is told so, reads nothing and writes nothing', async () => {
  const { world, host, settle, added, forge } = await table('own');
  const stranger = world.guest(OTHER_SECRET);
  settle();
  stranger.phone.choose(2);
  forge(stranger, 'inbox', [request(host, 'a')]);
  settle();
  expect(status(stranger)).toMatchObject({ role: 'cut-off', obstacle: 'uninvited' });
  expect([stranger.copies, stranger.equipped, added()]).toEqual([[], [], []]);
  expect(host.party.members).not.toHaveProperty(stranger.key);
  expect(textOf(world.docOf(stranger, host))).not.toMatch(new RegExp(`${SECRET}|${host.log[1]!.id}`));
});

test('a handshake that is copied from another phone lets nobody in', async () => {
  const { world, host, guest, settle } = await table('own');
  const stranger = world.guest(OTHER_SECRET);
  settle();
  const handshake = world.docOf(guest, host).getMap('cards').get(guest.key);
  for (const key of [guest.key, stranger.key]) world.docOf(stranger, host).getMap('cards').set(key, handshake);
  settle();
  expect(Object.keys(host.party.members)).toEqual([host.key, guest.key]);
});

test('a full match turns a phone away until the host removes another', async () => {
  const { world, host, guest, settle } = await table('own');
  const last = range(2, LIMITS.phones)
    .map(() => world.guest())
    .at(-1)!;
  settle();
  expect([status(last).obstacle, last.copies]).toEqual(['full', []]);
  host.phone.remove(guest.key);
  const invited = world.guest(host.party.secret);
  settle();
  expect(invited.log).toEqual(host.log);
});

test('a phone keeps only so many links to strangers, and every link to a member', async () => {
  const { host, guest, settle, added } = await table('own');
  const closed: number[] = [];
  for (const n of range(1, LIMITS.phones + 3)) {
    const close = () => void closed.push(n);
    host.phone.connect({ peerKey: hash(`stranger ${n}`), sharedKey: '', doc: new Doc(), up: signal(true), close });
  }
  guest.play.submit(move(1));
  settle();
  expect([closed, added().length]).toEqual([[1, 2, 3], 1]);
});

test('phones with different rules each learn which is the older, and share nothing', async () => {
  const { world, host, settle } = await table('own');
  const { game } = world;
  const newer = world.guest(SECRET, { ...game, rules: { ...game.rules, version: game.rules.version + 1 } });
  settle();
  expect([status(host).obstacle, status(newer).obstacle, newer.copies]).toEqual(['newer', 'older', []]);
});

test.each([
  [PROTOCOL + 1, 'newer'],
  [PROTOCOL - 1, 'older'],
])('a phone that speaks protocol %i is known to be %s', async (protocol, obstacle) => {
  const { world, host, guest, settle } = await table('own');
  host.phone.sync = () => {};
  world.docOf(host, guest).getMap('cards').set(host.key, JSON.stringify({ protocol }));
  settle();
  expect(status(guest)).toMatchObject({ role: 'cut-off', obstacle });
});

test('malformed and oversized requests are refused by name, and the next tap counts', async () => {
  const { world, host, guest, settle, added, forge } = await table('own');
  const doing = (command: unknown) => ({ action: { kind: 'do', command } });
  forge(guest, 'inbox', [
    'not JSON',
    'null',
    '['.repeat(100_000),
    { id: 'a' },
    request(host, 'b', doing({ type: 'move', seat: 'x' })),
    request(host, 'c', doing({ type: 'constructor' })),
    request(host, 'd', { padding: 'x'.repeat(LIMITS.request) }),
    request(host, 'e', { seen: 'nowhere' }),
    request(host, 'f', { action: { kind: 'redo' } }),
  ]);
  world
    .docOf(guest, host)
    .getArray(listName(host, 'inbox'))
    .push([7, { id: 'g' }]);
  guest.play.submit(move(1));
  settle();
  expect(refusalsIn(world.docOf(guest, host), host)).toEqual([
    'a unreadable',
    'b rules',
    'c rules',
    'd too-large',
    'e other-copy',
    'f no-step',
  ]);
  expect(added()).toHaveLength(1);
});

test('a request counts once however often it is sent, and under the seat that the host knows', async () => {
  const { host, guest, settle, added, forge } = await table('own');
  forge(guest, 'inbox', Array(3).fill(request(host, 'a', { seat: 0 })));
  settle();
  expect(added()).toMatchObject([{ id: 'a', by: 1 }]);
});

test('requests that come too fast are refused, and the guest may go on after a pause', async () => {
  const { world, host, guest, settle, added, forge } = await table('own');
  forge(guest, 'inbox', [...range(1, LIMITS.waiting).map((n) => ({ id: `${n}` })), request(host, 'late')]);
  settle();
  expect(refusalsIn(world.docOf(guest, host), host).at(-1)).toBe('late too-fast');
  guest.play.submit(move(1));
  settle();
  expect([added().length, codes(guest)]).toEqual([1, []]);
});

test('what a guest writes to the log list reaches no other phone', async () => {
  const { host, guest, third, settle, added, forge } = await table('own', [0, 1, 2]);
  for (const list of ['log', 'ahead']) forge(guest, list, [entry(host, 'forged'), [entry(host, 'forged')]]);
  third.play.submit(move(2));
  settle();
  expect([added().map(({ by }) => by), third.log]).toEqual([[2], host.log]);
});

test('a guest keeps its copy when the host’s log won’t replay, and says so', async () => {
  const { world, host, guest, settle, added } = await table('own');
  const broken = JSON.stringify({ ...entry(host, 'a'), event: { type: 'unheard-of' } });
  world.docOf(host, guest).getArray(listName(host, 'log')).push([broken]);
  settle();
  expect([status(guest).obstacle, added(guest), guest.copies.length]).toEqual(['unplayable', [], 1]);
});

test('a refusal whose reason can’t be read still ends the wait', async () => {
  const { world, host, guest } = await table('own');
  world.delays = () => [10_000];
  guest.play.submit(move(1));
  world.delays = () => [10];
  const refusal = JSON.stringify({ id: guest.party.waiting[0]!.id, reason: { code: 'unheard-of' } });
  world.docOf(host, guest).getArray(listName(host, 'refusals')).push([refusal]);
  world.pass(100);
  expect([codes(guest), guest.party.waiting]).toEqual([['unreadable'], []]);
});
