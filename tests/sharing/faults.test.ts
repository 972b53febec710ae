import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { LIMITS } from '../../src/sharing/protocol/messages';
import { withoutHost } from '../../src/sharing/protocol/election';
import { codes, status, move, table } from './table';

test('a guest that is cut off knows it, keeps its taps over a reload, and catches up with each once', async () => {
  const { world, host, guest, settle, added } = await table('own');
  world.setOnline(guest, false);
  settle();
  expect([status(guest).role, status(host).present]).toEqual(['cut-off', [host.key]]);
  host.play.submit(move(0));
  guest.play.submit(move(1));
  world.reload(guest);
  expect([guest.party.waiting.length, guest.play.entries.length]).toEqual([1, guest.log.length + 1]);
  world.delays = () => [30, 10, 200];
  world.setOnline(guest, true);
  settle();
  expect(added().map(({ by }) => by)).toEqual([0, 1]);
  expect([status(guest).role, guest.log, guest.party.waiting]).toEqual(['guest', host.log, []]);
});

test('a tap that the host took isn’t taken again when its answer was lost', async () => {
  const { world, host, guest, settle, added } = await table('own');
  guest.play.submit(move(1));
  world.pass(15);
  expect([added().length, added(guest).length]).toEqual([1, 0]);
  world.reload(host);
  world.reload(guest);
  settle();
  expect([added().length, guest.log, codes(guest)]).toEqual([1, host.log, []]);
});

test('a guest turns down a tap when too many are waiting, and the host takes all that waited', async () => {
  const { world, guest, settle, added } = await table('own');
  world.setOnline(guest, false);
  for (const tap of range(0, LIMITS.waiting)) guest.play.submit(move(1, tap % 2 ? 1 : -1));
  expect(guest.declined).toEqual([{ code: 'too-many' }]);
  world.setOnline(guest, true);
  settle();
  expect([added().length, codes(guest)]).toEqual([LIMITS.waiting, []]);
});

test('a guest takes over with its waiting taps, the others follow, and so does the old host', async () => {
  const { world, host, guest, third, settle, added } = await table('own', [0, 1, 2]);
  world.setOnline(host, false);
  settle();
  guest.play.submit(move(1));
  third.play.submit(move(2));
  guest.phone.takeOver();
  settle();
  expect(added(third).map(({ by }) => by)).toEqual([1, 2]);
  world.setOnline(host, true);
  settle();
  expect([host, guest, third].map((each) => status(each).role)).toEqual(['guest', 'host', 'guest']);
  expect([host.copies, host.phone.place.value]).toEqual([[guest.log], 0]);
});

test('a new host decides again a guest’s taps that it had missed, and the guest is told of the other entries', async () => {
  const { world, host, guest, third, settle, added } = await table('own', [0, 1, 2]);
  world.setOnline(guest, false);
  host.play.submit(move(0));
  third.play.submit(move(2));
  settle();
  const before = [...third.log];
  world.setOnline(host, false);
  world.setOnline(guest, true);
  third.play.submit(move(1));
  guest.phone.takeOver();
  settle();
  expect(added(guest)).toMatchObject([2, 1].map((seat) => ({ by: 2, event: { seat } })));
  expect([third.copies, third.told, codes(third)]).toEqual([[before, guest.log], ['copied'], []]);
});

test('where the old host played on alone, it keeps its own copy beside the new host’s', async () => {
  const { world, host, guest, settle } = await table('own');
  world.setOnline(host, false);
  settle();
  host.play.submit(move(0));
  const own = [...host.log];
  guest.phone.takeOver();
  guest.play.submit(move(1));
  world.setOnline(host, true);
  settle();
  expect(host.copies).toEqual([own, guest.log]);
  expect(own).not.toEqual(guest.log);
});

test('a phone that took over while it was itself cut off doesn’t pull the others onto its copy', async () => {
  const { world, host, guest, third, settle } = await table('own', [0, 1, 2]);
  world.setOnline(guest, false);
  settle();
  guest.phone.takeOver();
  guest.play.submit(move(1));
  const own = [...guest.log];
  third.play.submit(move(2));
  settle();
  world.setOnline(guest, true);
  settle();
  expect([host, guest, third].map((each) => status(each).role)).toEqual(['host', 'guest', 'guest']);
  expect([third.copies, guest.copies]).toEqual([[host.log], [own, host.log]]);
});

test('two guests that take over at once end with one host', async () => {
  const { world, host, guest, third, settle } = await table('own', [0, 1, 2]);
  world.setOnline(host, false);
  settle();
  for (const { phone } of [guest, third]) phone.takeOver();
  settle();
  expect([guest, third].map((each) => status(each).role).toSorted()).toEqual(['guest', 'host']);
});

test('only one phone lies on the table, as entries from two could not be told apart', async () => {
  const { world, host, guest, settle } = await table('own', ['table', 1]);
  world.setOnline(host, false);
  guest.phone.takeOver();
  guest.phone.choose('table');
  world.setOnline(host, true);
  settle();
  expect([host.phone.place.value, guest.phone.place.value]).toEqual([undefined, 'table']);
});

test.each(['guest', 'third'] as const)('the %s can take over after opening the invitation again', async (who) => {
  const phones = await table('own', [0, 1, 2]);
  const { world, host, guest, third, settle } = phones;
  const [heir, other] = [phones[who], who === 'guest' ? third : guest];
  host.phone.takeOver();
  settle();
  world.setOnline(host, false);
  heir.party = { ...heir.party, term: withoutHost(heir.party.term) };
  world.reload(heir);
  settle();
  heir.phone.takeOver();
  settle();
  expect([status(other).role, other.party.term.host]).toEqual(['guest', heir.key]);
});

test('a phone that joins again follows the host that it hears, whatever term it has known', async () => {
  const { world, host, guest, settle } = await table('own');
  guest.party = { ...guest.party, term: withoutHost({ number: 9, host: guest.key }) };
  world.reload(guest);
  settle();
  expect([status(guest).role, guest.party.term]).toEqual(['guest', host.party.term]);
});
