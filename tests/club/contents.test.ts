import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { GANG } from '../../machines/the-raid/gangs/campaign';
import { playersIn } from '../../src/backup/who-is-who';
import { BUNDLE_VERSION } from '../../src/club/bundle';
import { endsOf, versionOf } from '../../src/club/versions';
import { storedSettings } from '../../src/records/settings';
import { APP } from '../../src/storage/rows';
import { gang } from '../records/phone';
import { picker, SEEDED, seeds } from '../support/play';
import { openMatch, quickMatch, reopen, savePlayer } from './play';
import { clock, clubOf, ClubPhone, contentsOf, deletedOn, meet, Relay, Wire, writeRaw } from './world';

const gangsOn = ({ fold }: ClubPhone) => [...fold.values.keys()];
const peopleOn = ({ library }: ClubPhone) => playersIn(library, []).people.map(({ name }) => name);
const whereabouts = async ({ club }: ClubPhone) => (await club.holdings()).matches.map((each) => each.whereabouts);

function chooseTheme({ library, newId }: ClubPhone) {
  library.historyOf(APP, 'settings').edit(storedSettings.kind, 'all', { theme: 'dark' }, { id: newId(), at: 0 });
}

test('what was on a phone before stays there, until it is put in', async () => {
  const [amy, bo] = [new ClubPhone('Amy').save(gang('old'), gang('other')), new ClubPhone('Bo')];
  const id = amy.keep(quickMatch());
  savePlayer(amy, 'amy', 'Amy');
  savePlayer(amy, 'gran', 'Gran');
  chooseTheme(amy);
  await amy.start();
  await meet(await bo.join(amy.club.invitation!), amy);
  expect([contentsOf(bo), await whereabouts(amy)]).toEqual([{ matches: [], changes: [] }, ['outside']]);

  amy.chosen.add([id, 'old', 'all']);
  expect(await whereabouts(amy)).toEqual(['unsent']);
  await meet(amy, bo);
  expect([bo.matches.size, gangsOn(bo), peopleOn(bo), contentsOf(bo).changes.length]).toEqual([1, ['old'], ['Amy'], 2]);
  expect([await whereabouts(amy), await whereabouts(bo), [...amy.chosen]]).toEqual([['shared'], ['shared'], [['all']]]);

  bo.edit('old', { credits: 70 });
  amy.edit('other', { credits: 5 });
  await meet(amy, bo);
  expect([amy.gang('old').credits, gangsOn(bo)]).toEqual([70, ['old']]);
});

test('a club of one’s own devices holds everything', async () => {
  const [phone, tablet] = [new ClubPhone('Phone').save(gang('a')), new ClubPhone('Tablet').save(gang('b'))];
  phone.mark(phone.keep(quickMatch()), true);
  tablet.keep(openMatch());
  chooseTheme(phone);
  await phone.start(true);
  await meet(await tablet.join(phone.club.invitation!), phone);
  expect(contentsOf(tablet)).toEqual(contentsOf(phone));
  expect([deletedOn(tablet), contentsOf(tablet).changes.length]).toEqual([[false, true], 3]);
});

test('a battle takes its gangs along, and one outside the club doesn’t take the other gang', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  amy.save(gang('a'), gang('b'), gang('private'));
  amy.keep(amy.begin(['a', 'b'], 'Ambush')!.fight().apply().match);
  await meet(amy, bo);
  amy.begin(['a', 'private'], 'Ambush')!.fight().apply();
  await meet(amy, bo);
  expect([gangsOn(bo), bo.gang('a'), bo.gang('a').battles.length]).toEqual([['a', 'b'], amy.gang('a'), 2]);
});

test('a battle waits for as long as its manifest is a secret', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const battle = amy.save(gang('a'), gang('b', { credits: 50 })).begin(['a', 'b'])!;
  const contents = [{ kind: 'credits' }, { kind: 'credits' }] as any;
  amy.keep(
    battle.enter({ type: 'roles', defender: 1 }, { type: 'boxes', roll: 1 }, { type: 'manifest', contents }).match,
  );
  await meet(amy, bo);
  expect([bo.matches.size, await whereabouts(amy)]).toEqual([0, ['secret']]);
  amy.keep(battle.undo(3).raid(contents).apply().match);
  await meet(amy, bo);
  expect(contentsOf(bo)).toEqual(contentsOf(amy));
});

test('a match that goes on is sent in pieces, seldom while it is on screen, and at once when it ends', async () => {
  const [[amy, bo], match] = [await clubOf(['Amy', 'Bo']), openMatch()];
  const wire = await new Wire([amy, bo]).exchange();
  const outside = amy.keep(quickMatch());
  amy.chosen.clear();
  async function play(command: any, after: number) {
    const items = amy.status.items;
    clock.now += after;
    match.submit(command);
    amy.keep(match);
    await amy.club.giveNews(true);
    return amy.status.items - items;
  }
  const next = { type: 'next' };
  const sent = [
    await play(next, 0),
    await play(next, 9000),
    await play(next, 200_000),
    await play({ type: 'abandon' }, 1),
  ];
  (await wire.exchange()).close();
  amy.matches.delete(outside);
  const [whole, , last] = amy.store.feeds.get(amy.key)!.slice(-3);
  expect([sent, contentsOf(bo), last!.length < whole!.length / 2]).toEqual([[1, 0, 1, 1], contentsOf(amy), true]);
});

test('two phones that play on in one match end with both copies', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const id = amy.keep(openMatch());
  await meet(amy, bo);
  for (const phone of [amy, bo]) {
    const match = reopen(phone, id);
    match.submit({ type: 'next' });
    phone.keep(match);
  }
  await meet(amy, bo);
  expect([bo.matches.size, contentsOf(bo)]).toEqual([2, contentsOf(amy)]);
});

test('a deletion travels, erases nothing, can be taken back by anyone, and never hides later play', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const id = amy.keep(openMatch());
  const after = async (act: () => unknown) => (act(), await meet(amy, bo), [...deletedOn(amy), ...deletedOn(bo)]);
  await meet(amy, bo);
  expect(await after(() => amy.mark(id, true))).toEqual([true, true]);
  expect(await after(() => bo.mark(id, false))).toEqual([false, false]);
  const match = reopen(bo, id);
  match.submit({ type: 'next' });
  expect(await after(() => [amy.mark(id, true), bo.keep(match)])).toEqual([false, false]);
  // What is erased on one phone stays on the others, and doesn't come back.
  expect(await after(() => amy.matches.delete(id))).toEqual([false]);
  await meet(await amy.launch(), bo);
  expect(amy.matches.size).toBe(0);
});

test('two phones’ players of one name become one, unless they have met or were separated', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  function play(phone: ClubPhone, ...players: [id: string, name: string][]) {
    for (const [id, name] of players) savePlayer(phone, id, name);
    phone.keep(quickMatch(players.map(([id, name]) => ({ id, name }))));
  }
  play(amy, ['amy1', 'Amy'], ['sam1', 'Sam']);
  play(bo, ['amy2', 'amy'], ['bo2', 'Bo']);
  play(bo, ['sam1', 'Sam'], ['sam2', 'Sammy']);
  savePlayer(bo, 'sam2', 'Sam');
  await meet(amy, bo);
  expect([peopleOn(amy), contentsOf(bo)]).toEqual([['Amy', 'Bo', 'Sam', 'Sam 2'], contentsOf(amy)]);
  savePlayer(bo, 'amy2', 'Amy');
  await meet(amy, bo);
  expect([peopleOn(amy).length, peopleOn(bo).length]).toEqual([5, 5]);
});

test('an item from a newer release asks for an update, is passed on, and spoils nothing beside it', async () => {
  const [amy, bo, cy] = await clubOf(['Amy', 'Bo', 'Cy']);
  const [start, ...rest] = quickMatch().entries as any[];
  const entries = [{ ...start, event: { ...start.event, rulesVersion: 99 } }, ...rest];
  await writeRaw(amy, { version: BUNDLE_VERSION + 1 });
  await writeRaw(amy, { pieces: [{ id: 'later', rules: 'own', entries }] });
  amy.keep(quickMatch());
  await meet(amy, bo);
  await meet(bo, cy);
  expect([cy.status.outdated, cy.status.refused, cy.matches.size, cy.store.feeds]).toEqual([
    'here',
    0,
    1,
    bo.store.feeds,
  ]);
});

test('what doesn’t fit its schema, or would spoil or replace what is here, is refused', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  amy.save(gang('a', { credits: 10 })).chosen.add(['a']);
  await meet(amy, bo);
  const [made] = bo.history.changes.values();
  const change = (fields: object) => ({
    changes: [{ game: 'the-raid', kind: 'gang', change: { ...made, ...fields } }],
  });
  const deep = JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`);
  const bundles = [
    { changes: 7 },
    change({ id: 'deep', set: [{ path: ['x'], value: deep }] }),
    change({ id: 'spoiler', seen: [made!.id], set: [{ path: ['name'], value: 42 }] }),
    { pieces: [{ id: 'broken', rules: 'own', entries: quickMatch().entries.toSpliced(1, 1) }] },
    { pieces: [{ id: 'loose', rules: 'own', after: { place: 999, last: 'x' }, entries: [{ id: 'y' }] }] },
  ];
  for (const bundle of [...bundles, change({ at: 0, set: [{ path: [] }] })]) await writeRaw(amy, bundle);
  amy.edit('a', { credits: 25 });
  await meet(amy, bo);
  expect([bo.gang('a'), bo.matches.size, bo.status.refused]).toEqual([amy.gang('a'), 0, bundles.length]);
  expect(bo.gang('a')).toMatchObject({ name: 'a', credits: 25 });
});

test('a change that the phone has lost, as by undoing an import, is taken again', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  amy.save(gang('a')).chosen.add(['a']);
  await meet(amy, bo);
  bo.library = new ClubPhone('').library;
  await bo.club.takeNews();
  expect(bo.history.fold(GANG).values).toEqual(amy.fold.values);
});

test('undoing an import deletes what only it brought to the club, and what a member sent comes back', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const ids = [amy.keep(quickMatch()), bo.keep(quickMatch())];
  await meet(amy, bo);
  const imported = ids.map((id) => amy.matches.get(id)!);
  amy.matches.clear();
  amy.undone.add([...imported.map(({ entries }) => versionOf(endsOf(entries))), 'never sent']);
  await meet(amy, bo);
  const isDeleted = () => ids.map((id) => !!bo.matches.get(id)!.summary.deleted);
  expect([[...amy.matches.keys()], isDeleted(), amy.undone.size]).toEqual([[ids[1]], [true, false], 0]);
  amy.matches.set(ids[0]!, imported[0]!);
  await meet(amy, bo);
  expect(isDeleted()).toEqual([false, false]);
});

test('a match exists elsewhere only once another has stored it, and a wiped relay is refilled', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const [full, wiped] = [new Relay(amy.club.id), new Relay(amy.club.id)];
  full.store.append = () => Promise.reject(new Error('Full'));
  amy.keep(quickMatch());
  await meet(amy, full);
  expect(await whereabouts(amy)).toEqual(['unsent']);
  await meet(amy, bo);
  await meet(bo, wiped);
  expect([await whereabouts(amy), wiped.store.feeds]).toEqual([['shared'], bo.store.feeds]);
});

test('closing the app at any point of sending or reading loses nothing and repeats nothing', () =>
  fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      const [[amy, bo], pick] = [await clubOf(['Amy', 'Bo']), picker(seed)];
      const ids = range(1, 4).map(() => amy.keep(quickMatch()));
      amy.keep(amy.save(gang('a'), gang('b')).begin(['a', 'b'], 'Ambush')!.fight().apply().match);
      for (const turn of range(0, 6)) {
        let pauses = turn < 5 ? pick(8) : Infinity;
        amy.onPause = bo.onPause = () => expect(pauses--).toBeGreaterThan(0);
        await meet(await amy.launch(), await bo.launch()).catch(() => {});
        for (const id of ids.slice(0, 2)) if (bo.matches.has(id)) amy.mark(id, true);
      }
      expect([gangsOn(bo), contentsOf(bo)]).toEqual([['a', 'b'], contentsOf(amy)]);
      expect(deletedOn(bo).filter(Boolean)).toHaveLength(2);
    }),
    SEEDED,
  ));

test('a setting that was read just before the app was closed is in force after it', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const { membership } = bo;
  amy.club.set('ticket', 'ticket');
  await meet(amy, bo);
  bo.membership = membership;
  await (await bo.launch()).club.takeNews();
  expect(bo.club.ticket.value).toBe('ticket');
});
