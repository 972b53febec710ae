import { expect, test } from 'vitest';
import { rules } from '../../../machines/own';
import { harness } from '../../support/rules';
import { enter, next, play, refusal, start, view } from './support';

const TO_100 = {
  wins: 'lowest',
  target: 100,
  fields: [{ id: 'points', name: 'Points', when: 'round' }],
  scores: [{ name: 'Points', points: 'points' }],
};
const begun = play(rules.initial, start(TO_100, 2));
const FOLLOW = { type: 'follow-target' } as const;
const facts = (state: any) => {
  const { step, round, seats, question } = view(state);
  return [step, round, seats.map(({ total }) => total), question];
};

test('130 typed for 13 ends a game to 100, and correcting it plays on', () => {
  const corrected = play(begun, enter(0, 1, 130), next, enter(0, 1, 13));
  expect(facts(corrected)).toEqual(['finished', 1, [13, 0], { code: 'not-over', round: 1 }]);
  expect(facts(play(corrected, FOLLOW))).toEqual(['scoring', 2, [13, 0], null]);
  expect(facts(play(corrected, { type: 'keep-rounds' }))).toEqual(['finished', 1, [13, 0], null]);
});

test('10 typed for 100 lets play go on, and correcting it ends the match in that round', () => {
  const corrected = play(begun, enter(0, 1, 10), next, enter(1, 2, 150), enter(0, 1, 100));
  expect(refusal(corrected, next)).toBe('question-open');
  expect(facts(play(corrected, FOLLOW))).toEqual(['finished', 1, [100, 0], null]);
});

test('the question goes when the correction is itself put right', () => {
  expect(facts(play(begun, enter(0, 1, 10), next, enter(0, 1, 100), enter(0, 1, 11))).at(-1)).toBeNull();
});

test('a match that the players finished themselves asks nothing', () => {
  expect(facts(play(begun, enter(0, 1, 10), next, { type: 'end' }, enter(0, 1, 11))).at(-1)).toBeNull();
});

test('a stored match that went on past such a correction still replays', () => {
  const events = [enter(0, 1, 10), next, enter(1, 2, 150), enter(0, 1, 100), next];
  const opening = (rules.decide(rules.initial, start(TO_100, 2)) as any).value;
  expect(facts(harness(rules).replay([opening, ...events])).slice(0, 3)).toEqual(['finished', 2, [100, 150]]);
});
