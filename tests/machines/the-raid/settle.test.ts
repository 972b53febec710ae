import * as v from 'valibot';
import { expect, test } from 'vitest';
import { at } from '../../../machines/kit/lists';
import { rules } from '../../../machines/the-raid';
import { Gang } from '../../../machines/the-raid/gang';
import { all, battle, carry, choose, CREDITS, gang, item, play, refusal, revealed, settle, sheet } from './support';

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
  expect(settle(unapplied, after)).toEqual(saved);
  expect(settle(applied, settle(unapplied, after))).toEqual(after);
});

test('undo returns a gang that had no Reputation to none', () => {
  const unknown = [{ ...attacker, reputation: 0 }];
  expect(settle(unapplied, settle(applied, unknown))).toEqual(unknown);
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
  expect(undone.unreversed).toEqual([
    { what: 'item', name: 'Axe' },
    { what: 'fighter', name: 'a 1' },
    { what: 'xp', name: 'a 0', amount: 2 },
    { what: 'credits', amount: 20 },
    { what: 'reputation', amount: 2 },
  ]);
});

test('undo gives back only what was really taken', () => {
  const spent = [{ ...defender, credits: 10, stash: [] }];
  expect(settle(applied, spent)).toMatchObject([{ credits: 0, stash: [] }]);
  expect(settle(unapplied, settle(applied, spent))).toEqual(spent);
});

test("a second battle starts from the first's results, and outlasts its undo", () => {
  const second = play(
    revealed(battle(1, { attacker: winner, defender: loser })),
    choose({ kind: 'injury', index: 2, result: 'recovery' }),
    { type: 'apply' },
  );
  expect(sheet(second, 0).diversityDue).toBe(false);
  const undone = at(settle(unapplied, settle(second, after, 'second')), 0);
  expect(undone).toMatchObject({ credits: 10, fought: ['d'], battles: [{ key: 'second' }] });
  expect(column(undone, 'xp')).toEqual([1, 1, 0, 1]);
  expect(undone.fighters[2]?.recovery).toBe(true);
});
