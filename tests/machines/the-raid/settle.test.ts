import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { at } from '../../../machines/kit/lists';
import { rules } from '../../../machines/the-raid';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import { Gang } from '../../../machines/the-raid/gangs/gang';
import { sheetIn, shortfalls, withSheet } from '../../../machines/the-raid/gangs/ledger';
import {
  all,
  battle,
  carry,
  choose,
  CREDITS,
  edit,
  EMPTY,
  gang,
  item,
  play,
  refusal,
  revealed,
  settle,
  sheet,
} from './support';

const attacker = gang('a', { credits: 10 }, [{}, {}, {}, { recovery: true }]);
const defender = gang('d', { credits: 30, stash: ['Axe'] }, [
  { recovery: true },
  { recovery: true },
  { recovery: true },
]);
const saved = [attacker, defender, gang('bystanders')];

const raid = battle(3, { attacker, defender, manifest: [item('Axe'), CREDITS], rolls: [6, 6, 1] });
const unapplied = play(
  revealed(raid, carry(0, 0), carry(1, 1), ...all('out-of-action', 2, 4)),
  choose({ kind: 'injury', index: 2, result: 'recovery' }),
  choose({ kind: 'note', index: 2, text: 'Hobbled' }),
  choose({ kind: 'injury', index: 4, result: 'recovery' }),
);
const applied = play(unapplied, { type: 'apply' });
const after = settle(applied, saved);
const [winner, loser] = [at(after, 0), at(after, 1)];
const column = (each: Gang, field: 'xp' | 'recovery' | 'note') => each.fighters.map((fighter) => fighter[field]);

/** What players see of each gang. */
const shown = (gangs: readonly Gang[]) => gangs.map(({ battles: _, marked: _marked, ...rest }) => rest);
const owed = (each: Gang, place = 0) => shortfalls(each, at(each.battles, place));
const apply: Command = { type: 'apply' };
const injure = (index: number, result: 'recovery' | 'captured' = 'recovery') =>
  choose({ kind: 'injury', index, result });
const withFighter = (each: Gang, place: number, part: object): Gang => ({
  ...each,
  fighters: each.fighters.with(place, { ...at(each.fighters, place), ...part }),
});

/** A battle between the first two gangs as they are now: its sheet filled in, and applied. */
function fought(gangs: readonly Gang[], inBattle: Command[] = [], onSheet: Command[] = [], manifest = [EMPTY, EMPTY]) {
  const open = play(revealed(battle(3, { attacker: gangs[0], defender: gangs[1], manifest }), ...inBattle), ...onSheet);
  return { open, done: play(open, apply) };
}

test('nothing changes before the sheet is applied', () => {
  expect([unapplied, applied].map((state) => rules.settles!(state))).toEqual([false, true]);
  expect(settle(unapplied, saved)).toEqual(saved);
});

test('applying updates both gangs, and no other', () => {
  expect(winner).toMatchObject({ credits: 35, stash: ['Axe'], reputation: 6, fought: ['d'] });
  expect(loser).toMatchObject({ credits: 5, stash: [], reputation: 2, fought: ['a'] });
  expect(column(winner, 'xp')).toEqual([3, 2, 1, 0]);
  expect(column(winner, 'note')).toEqual(['', '', 'Hobbled', '']);
  expect(after[2]).toBe(saved[2]);
});

test('old Recovery clears in both gangs, and new Recovery stays', () => {
  expect(column(winner, 'recovery')).toEqual([false, false, true, false]);
  expect(column(loser, 'recovery')).toEqual([true, false, false, false]);
});

test('it happens once, whether the sheet is live or was read back from storage', () => {
  const decided = rules.decide(unapplied, { type: 'apply' });
  const live = decided.ok ? rules.apply(unapplied, decided.value)! : unapplied;
  const records = after.map((each) => ({
    kind: 'gang',
    id: each.id,
    value: v.parse(Gang, JSON.parse(JSON.stringify(each))),
  }));
  for (const state of [live, applied]) expect(rules.settle!(state, records, 'first')).toEqual([]);
  expect(refusal(applied, { type: 'apply' })).toBe('already-applied');
});

test('undo restores both gangs, and redo applies them again', () => {
  expect(shown(settle(unapplied, after))).toEqual(shown(saved));
  expect(settle(applied, settle(unapplied, after))).toEqual(after);
});

test('undo returns a gang that had no Reputation to none', () => {
  const unknown = [{ ...attacker, reputation: 0 }];
  expect(shown(settle(unapplied, settle(applied, unknown)))).toEqual(shown(unknown));
});

test('undo keeps later edits', () => {
  const fighters = winner.fighters.map((each) => ({ ...each, xp: each.xp + 5, note: `${each.note}\nScarred`.trim() }));
  const edited = { ...winner, name: 'Renamed', credits: 135, stash: ['Axe', 'Rope'], reputation: 9, fighters };
  const undone = at(settle(unapplied, [edited]), 0);
  expect(undone).toMatchObject({ name: 'Renamed', credits: 110, stash: ['Rope'], reputation: 5, unreversed: [] });
  expect(undone.fighters).toMatchObject(fighters.map(() => ({ xp: 5, note: 'Scarred' })));
});

test("undo lists what it couldn't reverse", () => {
  const fighters = winner.fighters.filter(({ id }) => id !== 'a1').map((each) => ({ ...each, xp: 1 }));
  const undone = at(settle(unapplied, [{ ...winner, credits: 5, stash: [], reputation: 3, fighters }]), 0);
  expect(undone).toMatchObject({ credits: 0, stash: [], reputation: 1 });
  expect(owed(undone)).toEqual([
    { what: 'item', name: 'Axe' },
    { what: 'credits', amount: 20 },
    { what: 'reputation', amount: 2 },
    { what: 'xp', name: 'a 0', amount: 2 },
    { what: 'fighter', name: 'a 1' },
  ]);
  expect(at(settle(applied, [undone]), 0)).toMatchObject({ credits: 5, stash: [], reputation: 3, fighters });
});

test('undo gives back only what was really taken', () => {
  const spent = [{ ...defender, credits: 10, stash: [] }];
  expect(settle(applied, spent)).toMatchObject([{ credits: 0, stash: [] }]);
  expect(shown(settle(unapplied, settle(applied, spent)))).toEqual(shown(spent));
});

test("a second battle starts from the first's results, and outlasts its undo", () => {
  const second = play(
    revealed(battle(1, { attacker: winner, defender: loser })),
    choose({ kind: 'injury', index: 2, result: 'recovery' }),
    { type: 'apply' },
  );
  expect(sheet(second, 0).diversityDue).toBe(false);
  const undone = at(settle(unapplied, settle(second, after, 'second')), 0);
  expect(undone).toMatchObject({ credits: 10, fought: ['d'] });
  expect(['first', 'second'].map((key) => sheetIn(undone, key) !== undefined)).toEqual([false, true]);
  expect(column(undone, 'xp')).toEqual([1, 1, 0, 1]);
  expect(undone.fighters[2]?.recovery).toBe(true);
});

describe('a sheet never pays twice', () => {
  const pair = [gang('a'), gang('d', { credits: 30, stash: ['Plasma gun'] })];
  const diversity = [
    choose({ kind: 'diversity', seat: 0, reward: 'reputation' }),
    choose({ kind: 'diversity-roll', seat: 0, roll: 3 }),
  ];
  const { open, done } = fought(pair, [carry(0, 0), carry(1, 1)], diversity, [item('Plasma gun'), CREDITS]);

  test('when two battles began from the same Stash', () => {
    const both = settle(done, settle(done, pair, 'second'));
    expect(both).toMatchObject([
      { credits: 30, stash: ['Plasma gun'], reputation: 2 + 4 + 3 + 4 },
      { credits: 0, stash: [] },
    ]);
    expect(owed(at(both, 0), 1)).toEqual([
      { what: 'item', name: 'Plasma gun' },
      { what: 'credits', amount: 20 },
      { what: 'diversity' },
    ]);
    expect(settle(done, both)).toEqual(both);
  });

  test('when another battle took the loot between Undo and Redo', () => {
    const between = settle(done, settle(open, settle(done, pair)), 'second');
    expect(settle(done, between)).toMatchObject([
      { credits: 30, stash: ['Plasma gun'], reputation: 13 },
      { credits: 0, stash: [] },
    ]);
  });

  test('when the loot was sold before Undo, which returns only what is left', () => {
    const [raider, raided] = settle(done, pair);
    const sold = [{ ...raider!, stash: [], credits: 10 }, raided!];
    const undone = settle(open, sold);
    expect(undone).toMatchObject([
      { credits: 0, stash: [] },
      { credits: 15, stash: [] },
    ]);
    expect(shown(settle(done, undone))).toEqual(shown(sold));
  });
});

test('Redo spares the gang the Reputation that the floor of 1 first spared it', () => {
  const pair = [gang('a'), gang('d', { reputation: 1 })];
  const { open, done } = fought(pair, [carry(0, 0), carry(1, 1)]);
  const [raider, raided] = settle(done, pair);
  const risen = [raider!, { ...raided!, reputation: 6 }];
  expect([raided, settle(done, settle(open, risen))[1]]).toMatchObject([{ reputation: 1 }, { reputation: 6 }]);
});

describe('marks', () => {
  const pair = [gang('a'), gang('d')];
  const first = fought(
    pair,
    [],
    [injure(2), injure(3, 'captured'), choose({ kind: 'note', index: 2, text: 'Hobbled' })],
  );
  const hurt = settle(first.done, pair);
  const second = fought(hurt, [], [choose({ kind: 'note', index: 2, text: 'Scarred' })]);
  const healed = settle(second.done, hurt, 'second');
  const recovery = (gangs: Gang[]) => column(at(gangs, 0), 'recovery')[2];

  test('Undo and Redo of an earlier battle leave a served Recovery served', () => {
    const undone = settle(first.open, healed);
    expect([hurt, healed, undone, settle(first.done, undone)].map(recovery)).toEqual([true, false, false, false]);
  });

  test('undoing the later battle brings the Recovery back only while the earlier one stands', () => {
    expect([healed, settle(first.open, healed)].map((gangs) => recovery(settle(second.open, gangs, 'second')))).toEqual(
      [true, false],
    );
  });

  test('a sheet applied late doesn’t clear a Recovery that it knew nothing of', () => {
    const resting = [gang('a', {}, [{}, {}, { recovery: true }]), gang('d')];
    const [early, late] = [fought(resting), fought(resting, [], [injure(2)])];
    expect(recovery(settle(early.done, settle(late.done, resting, 'late'), 'early'))).toBe(true);
  });

  test('a captive whom the players freed stays free through Undo and Redo', () => {
    const freed = hurt.with(0, withFighter(at(hurt, 0), 3, { captured: false }));
    expect(shown(settle(first.done, settle(first.open, freed)))).toEqual(shown(freed));
  });

  test('each battle’s note is a line of its own', () => {
    expect([healed, settle(first.open, healed)].map((gangs) => column(at(gangs, 0), 'note')[2])).toEqual([
      'Hobbled\nScarred',
      'Scarred',
    ]);
  });

  test('Undo takes back a note of several lines', () => {
    const { open, done } = fought(hurt, [], [choose({ kind: 'note', index: 2, text: 'Eye\nHand' })]);
    expect(column(at(settle(open, settle(done, hurt, 'second'), 'second'), 0), 'note')[2]).toBe('Hobbled');
  });

  test('one gang can be given its sheets in any order, with no other gang', () => {
    const sheets = ['first', 'second'].map((key) => ({ key, sheet: sheetIn(at(healed, 0), key) }));
    const merged = sheets.toReversed().reduce((each, { key, sheet }) => withSheet(each, key, sheet), at(pair, 0));
    expect(merged.fighters.map(({ note: _, ...rest }) => rest)).toEqual(
      at(healed, 0).fighters.map(({ note: _, ...rest }) => rest),
    );
    expect(withSheet(merged, 'first', sheetIn(merged, 'first'))).toBe(merged);
    expect(shown([withSheet(withSheet(merged, 'first', undefined), 'second', undefined)])).toEqual(
      shown([at(pair, 0)]),
    );
  });
});

describe('cards', () => {
  const pair = [gang('a'), gang('d')];
  const recruit: Command = { type: 'recruit', seat: 0, fighter: blankFighter('new', 'Stray') };
  const { open, done } = fought(pair, [recruit, edit(8, { name: 'Nix' }), edit(1, { name: 'Moll', cost: null })]);
  const paid = settle(done, pair);

  test('a fighter added or edited in the match reaches the gang, and Undo takes that back', () => {
    expect(at(paid, 0).fighters).toMatchObject([
      {},
      { name: 'Moll', cost: null },
      {},
      {},
      { id: 'new', name: 'Nix', xp: 1 },
    ]);
    expect(shown(settle(open, paid))).toEqual(shown(pair));
    expect(shown(settle(done, settle(open, paid)))).toEqual(shown(paid));
  });

  test('later edits outlast Undo and Redo', () => {
    const edited = paid.with(0, withFighter(withFighter(at(paid, 0), 1, { name: 'Molly' }), 4, { cost: 40 }));
    const undone = settle(open, edited);
    expect(at(undone, 0).fighters).toMatchObject([{}, { name: 'Molly', cost: 100 }, {}, {}, { cost: 40, xp: 0 }]);
    expect(shown(settle(done, undone))).toEqual(shown(edited));
  });
});

test('a gang saved before marks were worked out from the ledger is undone and redone as it was paid', () => {
  const { marked: _, battles, ...rest } = loser;
  const {
    sheet: { follows: _follows, ...old },
    key,
    credits,
    itemsLost,
    reputation,
  } = at(battles, 0);
  const cleared = [['recovery', false]];
  const fighters = [1, 1, 0, 1].map((xp, place) => ({
    id: `d${place}`,
    xp,
    note: '',
    flipped: place === 1 || place === 2 ? cleared : [],
  }));
  const released = v.parse(Gang, {
    ...rest,
    battles: [{ key, sheet: old, credits, itemsLost, reputation, metOpponent: true, fighters }],
  });
  const undone = withSheet(released, key, undefined);
  expect(shown([undone])).toEqual(shown([defender]));
  expect(shown([withSheet(undone, key, old)])).toEqual(shown([loser]));
});

test('every gang in a saved export comes through Undo and Redo of each of its battles unchanged', () => {
  const read = (name: string) => JSON.parse(readFileSync(new URL(`../../saved/${name}`, import.meta.url), 'utf8'));
  const rows = ['v1-backup.json', 'v1-seeded-play.json'].flatMap((name) => read(name).records);
  const gangs = rows.flatMap(({ value }) =>
    v.is(Gang, value) && value.battles.length > 0 ? [v.parse(Gang, value)] : [],
  );
  const sorted = (each: Gang) => shown([{ ...each, stash: each.stash.toSorted(), fought: each.fought.toSorted() }]);
  expect(gangs.length).toBeGreaterThan(1);
  for (const each of gangs) {
    for (const { key } of each.battles) {
      const undone = withSheet(each, key, undefined);
      expect(sorted(undone)).not.toEqual(sorted(each));
      expect(sorted(withSheet(undone, key, sheetIn(each, key)))).toEqual(sorted(each));
    }
  }
});
