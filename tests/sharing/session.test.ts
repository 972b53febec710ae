// A guest's phone with its real storage, paired with a host that keeps everything in memory.
import { expect, onTestFinished, test, vi } from 'vitest';
import { nextCommand } from '../../machines/the-raid/before/next-command';
import { changeGang, savedGangs } from '../../src/games/the-raid/library/saved-gangs';
import { LiveMatch, sharedMatches } from '../../src/match/live-match';
import { loadPlayers } from '../../src/players/people';
import { profiles } from '../../src/players/profiles';
import { changeSettings } from '../../src/records/settings';
import { OptimisticMatch } from '../../src/sharing/optimistic-match';
import { directLink } from '../../src/sharing/transport/direct';
import { sharedKeyWith, publicKey } from '../../src/sharing/protocol/keys';
import { asGuest, asHost, membershipOf } from '../../src/sharing/membership';
import { Session } from '../../src/sharing/session';
import { recordsToSend, store, takeRecords } from '../../src/sharing/storing';
import { formSlot } from '../../src/storage/forms';
import { saved } from '../../src/storage/queue';
import { carry, CREDITS, EMPTY, gang, mark, start } from '../machines/the-raid/support';
import { backupText, everything, importFile, switchPhone } from '../support/backup';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';
import { Channel } from './channel';
import { Device, sharedGame, surroundingsFor, World } from './world';

freshStorage();

const game = await sharedGame('the-raid');
const [rats, kings] = [gang('rats', { credits: 10 }), gang('kings', { credits: 40 })];
const APPLY = { type: 'apply' };
/** The gangs' credits before and after the Rats have carried off a box. */
const [UNPAID, PAID] = [
  [10, 40],
  [35, 15],
];

/** A battle that has only its rewards left to apply. */
function battle() {
  const match = begin(game.rules, [
    start({ attacker: rats, defender: kings }),
    { type: 'roles', defender: 1 },
    { type: 'boxes', roll: 1 },
    { type: 'manifest', contents: [CREDITS, EMPTY] },
  ]);
  const view = (): any => game.rules.view(match.state);
  while (view().step !== 'action') match.submit(nextCommand(view(), () => 1));
  const steps = [{ type: 'set-round', round: 3 }, carry(0, 0), mark(0, { status: 'withdrawn' })];
  for (const step of [...steps, { type: 'end-battle' }, { type: 'reveal' }]) expect(match.submit(step).ok).toBe(true);
  return match;
}

const credits = async () => Promise.all([rats, kings].map(async ({ id }) => (await savedGangs.get(id))?.credits));
const logs = async () => (await everything()).matches.map(({ entries }) => entries.map(({ id }: any) => id));
const idsOf = ({ log }: Device) => log.map(({ id }) => id);

/** The rows of both gangs, from a phone that is then put away. */
async function gangRows() {
  for (const each of [rats, kings]) savedGangs.put(each.id, each);
  const { records } = await everything();
  await switchPhone();
  return records;
}

async function paired(records: unknown[], match = battle()) {
  const hosting = asHost();
  const world = new World(game);
  const host = new Device(world, publicKey(hosting.privateKey), hosting.party);
  world.share(host, match);
  host.phone.store.records = records;
  const surroundings = surroundingsFor(game);
  const session = new Session(asGuest({ ...hosting, ...hosting.party }), surroundings);
  const [near, far] = [new Channel(), new Channel()];
  const { key } = session.phone;
  expect(session.pair(near.pairing, host.key)).toBe(true);
  host.phone.connect(directLink(far.pairing, key, sharedKeyWith(hosting.privateKey, key)!));
  onTestFinished(() => (session.end('left'), host.phone.close()));
  const deliver = Channel.open(near, far);

  async function until(isDone: () => unknown) {
    await vi.waitUntil(() => (deliver(), isDone()), { interval: 5, timeout: 20_000 });
    await saved();
  }

  const settle = () =>
    until(() => session.phone.party.equipped && session.live.value?.match === session.phone.replica?.match);
  await until(() => session.phone.replica);
  const play = new OptimisticMatch(
    session.phone,
    session.phone.replica!,
    () => Infinity,
    (reason) => reason,
  );
  return { host, session, surroundings, play, until, settle, near };
}

test('a guest gets the match and the gangs, and its rewards follow Apply, Undo and Redo', async () => {
  const { host, session, settle } = await paired(await gangRows());
  await settle();
  expect([await logs(), await credits()]).toEqual([[idsOf(host)], UNPAID]);
  for (const [tap, expected] of [
    [() => host.play.submit(APPLY), PAID],
    [() => host.play.undo(), UNPAID],
    [() => host.play.redo(), PAID],
  ] as const) {
    tap();
    await settle();
    expect(await credits()).toEqual(expected);
  }
  expect(membershipOf(host.play.key)).toMatchObject({ id: session.live.value!.id.value, party: { equipped: true } });
});

test('rewards that were applied after the host read its gangs, and before they arrived, are paid', async () => {
  const { host, settle } = await paired(await gangRows());
  host.play.submit(APPLY);
  await settle();
  expect(await credits()).toEqual(PAID);
});

test('a guest that joins after the rewards pays its own gang once, though the host’s copy is paid too', async () => {
  const unpaid = await gangRows();
  const first = await paired(unpaid);
  await first.settle();
  first.host.play.submit(APPLY);
  await first.settle();
  const { records } = await everything();
  first.session.leave();

  await switchPhone();
  for (const each of [rats, kings]) savedGangs.put(each.id, each);
  const { settle } = await paired(records, first.host.phone.replica!.match);
  await settle();
  expect(await credits()).toEqual(PAID);
});

test('a guest’s tap pays nothing until the host has taken it, or the guest has left', async () => {
  const { host, session, play, settle, near } = await paired(await gangRows());
  await settle();
  session.phone.choose(0);
  await settle();
  expect(play.submit(APPLY).ok).toBe(true);
  await saved();
  expect([await credits(), membershipOf(play.key)!.party.waiting.length]).toEqual([UNPAID, 1]);
  session.leave();
  await saved();
  expect([await credits(), await logs()]).toEqual([PAID, [[...idsOf(host), play.entries.at(-1)!.id]]]);
  expect([membershipOf(play.key), sharedMatches.size]).toEqual([undefined, 0]);
  await vi.waitUntil(() => near.readyState === 'closed', { timeout: 20_000 });
});

test('copies that both applied the rewards are both kept, and pay once between them', async () => {
  const { host, session, surroundings, settle } = await paired(await gangRows());
  await settle();
  const own = session.live.value!;
  own.match.submit(APPLY);
  host.play.submit(APPLY);
  await settle();
  expect(surroundings.told).toEqual([['copied', 1]]);
  expect(await logs()).toEqual(expect.arrayContaining([own.match.entries.map(({ id }) => id), idsOf(host)]));
  expect(await credits()).toEqual(PAID);
  expect([...sharedMatches]).toEqual([session.live.value]);
  expect(membershipOf(own.match.key)!.id).not.toBe(own.id.value);
});

test('a guest takes only the match’s own players and gangs from a host', async () => {
  const match = battle();
  profiles.put('amy', { name: 'Amy', into: 'merged' });
  for (const id of ['merged', 'stranger']) profiles.put(id, { name: id, into: null });
  savedGangs.put('moths', gang('moths'));
  changeSettings({ theme: 'dark' });
  const sent = (await gangRows()).filter(({ id }) => id !== 'kings');
  // The Rats are damaged.
  const { set } = sent.find(({ id }) => id === 'rats').changes[0];
  set.find(({ path }: any) => path.join() === 'name').value = 7;
  const { settle } = await paired(sent, match);
  await settle();
  expect((await everything()).records.map(({ id }) => String(id)).toSorted()).toEqual(['amy', 'merged', 'zara']);
});

test('a host’s player is the guest’s own player of the same name', async () => {
  profiles.put('amy', { name: 'Amy', into: null });
  const { records } = await everything();
  await switchPhone();
  profiles.put('my-amy', { name: 'Amy', into: null });
  const { settle } = await paired(records);
  await settle();
  const { byId } = await loadPlayers();
  expect([byId.get('amy')?.name, byId.get('my-amy')?.name]).toEqual(['Amy', 'Amy']);
});

test('joining answers no question for the guest: its typed 500 and the host’s 40 are both still offered', async () => {
  const shared = await backupText({ matches: [], records: await gangRows() });
  async function type(amount: number) {
    await importFile(shared);
    changeGang(rats, () => ({ credits: amount }));
  }
  const offered = async () =>
    (await savedGangs.load()).questions.map(({ options }: any) => new Set(options.map(({ value }: any) => value)));
  await type(40);
  const { records } = await everything();
  await switchPhone();
  await type(500);
  const { host, settle } = await paired(records);
  await settle();
  expect(await offered()).toEqual([new Set([40, 500])]);
  host.play.submit(APPLY);
  await settle();
  await importFile(await backupText({ matches: [], records }));
  expect(await offered()).toEqual([new Set([65, 525])]);
});

test('a cut-off guest’s Post-Battle taps show in its figures, and reach its saved gang when it leaves', async () => {
  const { host, session, play, settle } = await paired(await gangRows());
  await settle();
  session.phone.choose(0);
  host.play.submit({ ...APPLY, sequence: true });
  await settle();
  // Nothing is delivered from here on.
  const shown = () => (play.record('gang', 'rats') as any).credits;
  const skipTo = (step: string) => {
    while ((game.rules.view(play.state) as any).step !== step) expect(play.submit({ type: 'next' }).ok).toBe(true);
  };
  skipTo('income');
  expect([play.submit({ type: 'collect', seat: 0, amount: 60 } as any).ok, shown()]).toEqual([true, 95]);
  skipTo('trading');
  const buy = (price: number) => play.submit({ type: 'buy', seat: 0, item: 'Flamer', price } as any).ok;
  expect([buy(90), buy(10), shown()]).toEqual([true, false, 5]);
  expect([play.undo(), shown(), await credits()]).toEqual([true, 95, PAID]);
  session.leave();
  await saved();
  expect(await credits()).toEqual([95, 15]);
});

test('a match goes on from a stored copy that it continues, and never cuts a longer one short', async () => {
  const match = battle();
  const [early, again] = [match.fork(), match.fork()];
  const first = await store(early, false);
  match.submit(APPLY);
  expect((await store(match, false)).id.value).toBe(first.id.value);
  expect((await store(again, false)).id.value).not.toBe(first.id.value);
  expect((await logs()).map(({ length }) => length)).toContain(match.entries.length);
});

test('another tab that opens the match ends this one’s part, and leaves what is stored', async () => {
  const { session, surroundings, settle, play } = await paired([]);
  await settle();
  const other = new Session(membershipOf(play.key)!, surroundings);
  await vi.waitUntil(() => session.ended.value, { timeout: 20_000 });
  other.end('left');
  expect([session.ended.value, membershipOf(play.key)?.lobby]).toEqual(['elsewhere', other.invitation.lobby]);
});

test('a guest sends its gang when it has a seat, and again after each later hire', async () => {
  savedGangs.put(rats.id, rats);
  const { host, session, settle, until } = await paired([]);
  await settle();
  session.phone.choose(0);
  await until(() => String(host.equipped.at(-1)).includes(rats.name));
  changeGang(rats, ({ fighters }) => ({ fighters: [...fighters, { ...fighters[0]!, id: 'new', name: 'Latecomer' }] }));
  await until(() => String(host.equipped.at(-1)).includes('Latecomer'));
  expect(host.equipped).toHaveLength(2);
});

test('a host takes a guest’s edits of its own gang, but not those of the host’s, nor what it says the match did', async () => {
  const match = battle();
  const shared = await backupText({ matches: [], records: await gangRows() });
  await importFile(shared);
  for (const each of [rats, kings]) changeGang(each, () => ({ credits: 500 }));
  const forged = new LiveMatch(match.fork(), 'forged', false);
  await forged.ready;
  forged.match.submit(APPLY);
  await saved();
  const { records } = await recordsToSend(forged);

  await switchPhone();
  await importFile(shared);
  await takeRecords(game, new LiveMatch(match, 'match', false), JSON.stringify(records), 0);
  expect(await credits()).toEqual([500, 40]);
});

test('taps that were waiting when the host stopped sharing go to it under its next invitation', async () => {
  const first = await paired(await gangRows());
  await first.settle();
  first.session.phone.choose(0);
  await first.settle();
  expect(first.play.submit(APPLY).ok).toBe(true);
  first.near.pairing.connection.close();

  const { host, session, settle } = await paired([], first.host.phone.replica!.match);
  await settle();
  expect([first.session.ended.value, session.phone.party.waiting.length]).toEqual(['left', 1]);
  session.phone.choose(0);
  await settle();
  expect([host.log.at(-1), await credits()]).toMatchObject([{ by: 0, event: APPLY }, PAID]);
});

test('a tap that an earlier release left waiting is still there, and counts when its phone leaves', async () => {
  const live = new LiveMatch(battle(), 'match', false);
  const { key, entries } = live.match;
  const [privateKey, host, seen] = ['1'.repeat(64), '2'.repeat(64), entries.at(-1)!.id];
  const waiting = [{ id: 'tap', action: { kind: 'do', command: APPLY }, seat: 0, phase: 'Rewards', seen, after: seen }];
  const members = { [host]: 'table', [publicKey(privateKey)]: 0 };
  const party = { secret: '3'.repeat(32), term: { number: 1, host }, members, waiting, refused: [], equipped: true };
  formSlot(key, 'sharing').set({ id: 'match', lobby: '4'.repeat(32), privateKey, relay: false, party, news: [] });
  await live.ready;
  const session = new Session(membershipOf(key)!, surroundingsFor(game), { game, live });
  expect(session.phone.replica!.shown.value!.entries.at(-1)!.id).toBe('tap');
  session.leave();
  expect([entries.at(-1)!.id, membershipOf(key)]).toEqual(['tap', undefined]);
});
