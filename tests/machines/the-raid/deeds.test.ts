import { expect, test } from 'vitest';
import { rules, type Command, type State } from '../../../machines/the-raid';
import { all, battle, broken, credit, mark, next, play, refusal, revealed, until, view, xp } from './support';

const answer = (state: State, by: number | null, place = 0): Command => ({
  type: 'deed',
  id: view(state).deeds[place]!.id,
  by,
});
const injured = play(battle(), ...all('seriously-injured', 6));
const rallying = play(battle(), ...broken(2), next);
const RALLIES: Command = { type: 'test', index: 2, result: 'rallies' };

test('a rally earns 1 XP unasked, which goes if the fighter turns out to be still Broken', () => {
  expect(xp(revealed(rallying, RALLIES), 0)).toEqual([1, 1, 2, 1]);
  expect(xp(revealed(rallying, RALLIES, ...broken(2)), 0)).toEqual([1, 1, 1, 1]);
});

test('a rally that an earlier release stored earns nothing, and is only offered', () => {
  const { earnsXp: _, ...stored } = (rules.decide(rallying, RALLIES) as any).value;
  const state = revealed(rules.apply(rallying, stored)!);
  expect([xp(state, 0), view(state).deeds]).toMatchObject([[1, 1, 1, 1], [{ kind: 'rallying', by: undefined }]]);
});

test('the sheet asks who Seriously Injured a fighter, and who assisted the recovery', () => {
  const state = revealed(injured, next, { type: 'test', index: 6, result: 'flesh-wound' });
  expect(refusal(state, answer(state, 7))).toBe('not-eligible');
  const answered = play(state, answer(state, 2), answer(state, 7, 1));
  expect([xp(answered, 0), xp(answered, 1)]).toEqual([
    [1, 1, 2, 1],
    [2, 1, 1, 2],
  ]);
});

test('Seriously Injuring adds nothing to an Out of Action in the same activation, but does to a later one', () => {
  const blamed = play(injured, answer(injured, 2));
  const finish = [...all('out-of-action', 6), credit(6, 2)];
  expect(xp(revealed(blamed, ...finish), 0)[2]).toBe(3);
  expect(xp(revealed(until(play(blamed, next), 'action'), ...finish), 0)[2]).toBe(4);
});

test('an injury that is corrected takes its XP with it, in a later round too', () => {
  const later = until(play(injured, answer(injured, 2), next), 'action');
  expect(view(play(later, { type: 'mark', index: 6, change: { status: 'active' }, force: true })).deeds).toEqual([]);
  expect(view(play(later, mark(6, { status: 'active' }))).deeds).toMatchObject([{ xp: 1 }, { kind: 'assisting' }]);
});

test('before 2023 only rallying earns XP', () => {
  const old = battle(1, { rulings: { outOfActionXp: '1' } });
  const state = play(old, ...all('seriously-injured', 6), ...broken(2), next, next, RALLIES);
  expect(view(state).deeds.map(({ kind }) => kind)).toEqual(['rallying']);
});
