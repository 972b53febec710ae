// Who may sit where, who may take over, and what a removal or a goodbye does.
import { expect, test } from 'vitest';
import { ALLOWS_OTHERS } from '../../src/sharing/protocol/party';
import { codes, move, reasons, status, table } from './table';
import { SECRET, type Device } from './world';

const places = (...devices: Device[]) => devices.map(({ phone }) => phone.place.value);

/** Changes the handshake that `from` has written for `to`, as no real phone would. */
function forgeHandshake({ world }: any, from: Device, to: Device, more: object) {
  const cards = world.docOf(from, to).getMap('cards');
  from.phone.sync = () => {};
  cards.set(from.key, JSON.stringify({ ...JSON.parse(cards.get(from.key)), ...more }));
}

test.each([
  ['its player', 'guest'],
  ['the host', 'host'],
] as const)('a taken seat moves only once %s agrees', async (_, who) => {
  const phones = await table('own', [0, 1, 'watching']);
  const { host, guest, third, settle } = phones;
  third.phone.choose(1);
  settle();
  expect(places(guest, third)).toEqual([1, 'watching']);
  expect([host, guest, third].map((each) => status(each).asks)).toEqual([{ [third.key]: 1 }, { [third.key]: 1 }, {}]);
  phones[who].phone.answer(third.key, false);
  settle();
  expect([places(guest, third), third.told, status(third).wants]).toEqual([[1, 'watching'], ['declined'], undefined]);
  expect([status(host).asks, status(guest).asks]).toEqual([{}, {}]);

  third.phone.choose(1);
  settle();
  phones[who].phone.answer(third.key, true);
  settle();
  expect(places(guest, third)).toEqual([undefined, 1]);
});

test('the seat that the host plays is taken, and so is one whose phone is away', async () => {
  const { world, host, guest, third, settle } = await table('tag-team', ['table', 1, 'watching']);
  world.setOnline(guest, false);
  for (const seat of [0, 1]) {
    third.phone.choose(seat);
    settle();
    expect([host.phone.place.value, third.phone.place.value]).toEqual([0, 'watching']);
  }
});

test('nobody but a seat’s player and the host can agree for it', async () => {
  const phones = await table('own', [0, 1, 'watching', 2]);
  const { world, host, third, settle } = phones;
  third.phone.choose(1);
  settle();
  for (const other of world.devices.slice(2)) forgeHandshake(phones, other, host, { answers: { [third.key]: true } });
  settle();
  expect(host.party.members[third.key]).toBe('watching');
});

test('a phone that has lost its seat is told that its waiting taps don’t count', async () => {
  const { world, host, guest, third, settle, added } = await table('own', [0, 1, 'watching']);
  world.setOnline(guest, false);
  guest.play.submit(move(1));
  third.phone.choose(1);
  settle();
  host.phone.answer(third.key, true);
  world.setOnline(guest, true);
  settle();
  expect([added(), codes(guest)]).toEqual([[], ['no-seat']]);
});

test('a watcher can’t take over, and nobody follows one that says it has', async () => {
  const { world, host, guest, third, settle } = await table('own', [0, 1, 'watching']);
  world.setOnline(host, false);
  third.phone.takeOver();
  expect(third.phone.isHost).toBe(false);
  third.party = {
    ...third.party,
    term: { number: 99, host: third.key },
    members: { ...third.party.members, [third.key]: 2 },
  };
  world.reload(third);
  settle();
  expect(guest.party.term.host).toBe(host.key);
  world.setOnline(host, true);
  settle();
  expect([host, guest].map((each) => status(each).role)).toEqual(['host', 'guest']);
});

test('a removed phone is told, gets nothing more, and can’t come back or take the others with it', async () => {
  const { world, host, guest, third, settle, added } = await table('own', [0, 1, 2]);
  host.phone.remove(guest.key);
  guest.play.submit(move(1));
  third.play.submit(move(2));
  settle();
  expect([status(guest).obstacle, added(guest), added().length]).toEqual(['removed', [], 1]);
  expect(world.heardBy(guest)).not.toContain(host.party.secret);
  expect([guest.play.submit(move(1)).ok, guest.declined]).toEqual([false, [{ code: 'closed' }]]);

  const again = world.guest(SECRET);
  settle();
  expect([status(again).obstacle, again.copies]).toEqual(['uninvited', []]);
  world.setOnline(host, false);
  guest.phone.takeOver();
  settle();
  expect(third.party).toMatchObject({ secret: host.party.secret, term: { host: host.key } });
});

test.each([
  ['the host that removed it', 0],
  ['a watcher', 3],
])('a removal stands once a new host that missed it meets %s', async (_, informed) => {
  const { world, host, guest, third, settle } = await table('own', [0, 1, 2, 'watching']);
  const witness = world.devices[informed]!;
  world.setOnline(guest, false);
  host.phone.remove(third.key);
  settle();
  for (const each of [host, world.devices[3]!]) world.setOnline(each, false);
  world.setOnline(guest, true);
  guest.phone.takeOver();
  // The removed player also comes back under a new key, with the invitation that the new host still honours.
  const alias = world.guest(SECRET);
  settle();
  expect([third, alias].map((each) => status(each).role)).toEqual(['guest', 'guest']);

  world.setOnline(witness, true);
  settle();
  guest.play.submit(move(1));
  settle();
  const { id } = guest.log.at(-1)!;
  expect([witness, third, alias].map((each) => world.heardBy(each).includes(id))).toEqual([true, false, false]);
  expect([third, alias].map((each) => status(each).obstacle)).toEqual(['removed', 'uninvited']);
});

test('phones that have followed a removed one leave it when they hear of the removal', async () => {
  const { world, host, guest, third, settle } = await table('own', [0, 1, 2]);
  world.setOnline(host, false);
  host.phone.remove(guest.key);
  guest.phone.takeOver();
  settle();
  expect(third.party.term.host).toBe(guest.key);
  world.setOnline(host, true);
  settle();
  expect([third.party.term.host, status(third).role, status(guest).obstacle]).toEqual([host.key, 'guest', 'removed']);
});

test('a phone that is invited after a removal gets in, however long its game takes to load', async () => {
  const { world, host, guest, settle } = await table('own');
  host.phone.remove(guest.key);
  const invited = Object.assign(world.guest(host.party.secret), { isLoading: true });
  settle();
  invited.isLoading = false;
  invited.phone.sync();
  settle();
  expect([invited.log, invited.party.removals]).toEqual([host.log, host.party.removals]);
});

test('a watcher can’t make up a removal', async () => {
  const phones = await table('own', [0, 1, 'watching']);
  const { host, guest, third, settle } = phones;
  const removals = [host, third].map(({ key }) => ({ key: guest.key, by: key, seals: { [host.key]: guest.key } }));
  forgeHandshake(phones, third, host, { removals });
  settle();
  expect([host.party.removals, status(guest).role]).toEqual([[], 'guest']);
});

test('a guest that leaves frees its seat, and its last tap counts', async () => {
  const { host, guest, third, settle, added } = await table('own', [0, 1, 2]);
  guest.play.submit(move(1));
  guest.phone.leave();
  settle();
  expect([host, third].map(({ party }) => Object.keys(party.members))).toEqual(Array(2).fill([host.key, third.key]));
  expect([added().length, host.party.removals, guest.log.at(-1)!.id]).toEqual([1, [], host.log.at(-1)!.id]);
});

test('a guest knows that the host has stopped sharing, after a reload too, and can take over', async () => {
  const { world, host, guest, third, settle } = await table('own', [0, 1, 2]);
  host.phone.leave();
  settle();
  world.setOnline(host, false);
  world.reload(guest);
  expect([guest, third].map((each) => status(each).obstacle)).toEqual(['stopped', 'stopped']);
  guest.phone.takeOver();
  settle();
  expect(status(third)).toMatchObject({ role: 'guest', obstacle: undefined });
  // The seat that it left has no phone, so nobody waits for it, and anyone can enter for it.
  expect([third.phones.remoteSeats, third.phones.mayEnterFor(0)]).toEqual([[1], true]);
});

test('what a seat owns takes entries and Undo from its own phone, until its player allows others', async () => {
  const { world, host, guest, settle, added } = await table('own');
  world.game.conflicts.owner = (_, action: any) => action.seat;
  guest.play.submit(move(1));
  settle();
  expect([host.play.submit(move(1)).ok, host.play.undo(), host.play.submit(move(2)).ok]).toEqual([false, false, true]);
  expect(host.declined).toEqual(Array(2).fill({ code: 'not-yours', by: 1 }));
  host.phone.post(ALLOWS_OTHERS, true);
  settle();
  expect([guest.phones.mayEnterFor(0), guest.play.submit(move(0)).ok]).toEqual([true, true]);
  settle();
  // The host decides by what is allowed when the tap arrives.
  guest.play.submit(move(0));
  host.phone.post(ALLOWS_OTHERS, undefined);
  settle();
  expect([added().length, reasons(guest)]).toEqual([3, [{ code: 'not-yours', by: 0 }]]);
});

/** The host lies between two players and keeps a secret for the second. The guest has no place yet. */
async function withSecret() {
  const { world, host, guest, settle } = await table('tag-team', ['table', undefined!]);
  const commitment = host.phones.commit(1, 'Ambush');
  return { world, host, guest, settle, commitment };
}

test('a phone can’t get the other seat’s secret by watching first, unless the host agrees', async () => {
  const { world, host, guest, settle, commitment } = await withSecret();
  for (const place of [0, 'watching', 1] as const) {
    guest.phone.choose(place);
    settle();
  }
  expect(world.heardBy(guest)).not.toContain('Ambush');
  host.phone.answer(guest.key, true);
  settle();
  expect([guest.opening(commitment)?.value, host.opening(commitment)]).toEqual(['Ambush', undefined]);
});

test('a secret that was handed over stays with its phone under a new invitation', async () => {
  const { world, host, guest, settle, commitment } = await withSecret();
  guest.phone.choose(1);
  settle();
  host.party = { ...host.party, members: { [host.key]: 'table' } };
  world.reload(host);
  settle();
  expect([guest.phone.place.value, guest.opening(commitment)?.value]).toEqual([undefined, 'Ambush']);
  expect(host.opening(commitment)).toBeUndefined();
});
