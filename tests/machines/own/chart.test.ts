import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../machines/own';
import type { State } from '../../../machines/own/machine';
import { formulaOf, recipeOf, renamed } from '../../../machines/own/recipes';
import { readSum, withKey } from '../../../machines/own/sums';
import { gameOf, mostPlayed } from '../../../src/statistics/plays';
import { bestScore } from '../../support/statistics';
import { enter, move, next, play, refusal, start, view } from './support';

const LIFE = { tracks: [{ id: 'life', name: 'Life', start: 5, out: 0 }] };
const POINTS = {
  fields: [{ id: 'points', name: 'Points', when: 'round' }],
  scores: [{ name: 'Points', points: 'points' }],
};
const begun = (definition: object, count?: number) => play(rules.initial, start(definition, count));

/** Where each tap of the large button leads. */
function walk(from: State, taps: number) {
  let state = from;
  return Array.from({ length: taps }, () => {
    state = play(state, next);
    const { round, phase, active, turnStep, step } = view(state);
    return [round, phase ?? step, active, turnStep].filter((part) => part !== null).join(' ');
  });
}

test('turns go from the first player through their steps, and pass over those who are out', () => {
  const phases = [{ name: 'Income' }, { name: 'Build', turns: ['Choose', 'Pay'] }];
  const state = play(begun({ ...LIFE, ...POINTS, rounds: 2, phases }), { type: 'first', seat: 2 }, move(0, -5));
  expect(walk(state, 6)).toEqual([
    '1 Build 2 Choose',
    '1 Build 2 Pay',
    '1 Build 1 Choose',
    '1 Build 1 Pay',
    '1 scoring',
    '2 Income',
  ]);
  expect(walk(state, 12).at(-1)).toBe('2 finished');
});

test('a round that is one phase of turns starts again from the first player', () => {
  expect(walk(begun({ phases: [{ name: 'Go', turns: [] }] }, 2), 3)).toEqual(['1 Go 1', '2 Go 0', '2 Go 1']);
});

test('the match ends with the round in which a total reaches the target, from below or above', () => {
  expect(walk(play(begun({ ...POINTS, target: 10 }), enter(1, 1, 9)), 1)).toEqual(['2 scoring']);
  expect(walk(play(begun({ ...POINTS, target: 10 }), enter(1, 1, 10)), 1)).toEqual(['1 finished']);
  const countDown = begun({ ...POINTS, scores: [{ name: 'Left', points: '30 - points' }], target: 0 });
  expect([walk(countDown, 1), walk(play(countDown, enter(0, 1, 30)), 1)]).toEqual([['2 scoring'], ['1 finished']]);
});

test('with one player left, the next step ends it, unless a correction has brought another back', () => {
  const last = play(begun({ ...LIFE, wins: 'last-standing' }), move(2, -6), move(0, -5));
  expect(rules.standing(play(last, next)).seats.map(({ rank }) => rank)).toEqual([2, 1, 3]);
  expect(walk(play(last, move(0, 1)), 1)).toEqual(['2 play']);
});

test('a game with nothing to count asks who won', () => {
  expect(view(begun({})).step).toBe('choosing');
  expect(view(play(begun(LIFE), { type: 'end' })).step).toBe('choosing');
  expect(view(play(begun({ ...POINTS, wins: 'last-standing' }), { type: 'end' })).step).toBe('choosing');
});

test('fractions that add up to the target on paper reach it', () => {
  const game = begun({ ...POINTS, scores: [{ name: 'Share', points: 'points * 0.29' }], target: 29 });
  expect(walk(play(game, enter(0, 1, 100)), 1)).toEqual(['1 finished']);
});

test('a first player who is out is passed over', () => {
  const game = begun({ ...LIFE, phases: [{ name: 'Go', turns: [] }] });
  expect(view(play(game, move(1, -5), { type: 'first', seat: 1 })).active).toBe(2);
});

test('a run of moves comes to the same merged or apart, at a track’s ends and in the order of going out', () => {
  const tracks = [{ id: 'life', name: 'Life', start: 2, min: -1, max: 4, out: 0 }];
  const moves = fc.tuple(fc.nat(1), fc.constantFrom(-10, -1, 1, 10)).map(([seat, by]) => move(seat, by));
  const game = begun({ tracks, wins: 'last-standing' });
  fc.assert(
    fc.property(fc.array(moves, { minLength: 8, maxLength: 14 }), (apart) => {
      const merged = apart.reduce((log: any[], command) => {
        const joined = log.length > 0 && rules.merge!(log.at(-1), command);
        return joined ? log.with(-1, joined) : [...log, command];
      }, []);
      expect(view(play(game, ...merged)).seats).toEqual(view(play(game, ...apart)).seats);
    }),
    { seed: 15, numRuns: 60 },
  );
});

test('every sound definition can be played to a result, whatever is entered on the way', () => {
  const phases = [{ name: 'A' }, { name: 'B', turns: [] }, { name: 'C', turns: ['x', 'y'] }];
  const definitions = fc.record({
    wins: fc.constantFrom('highest', 'lowest', 'last-standing'),
    rounds: fc.constantFrom(null, 1, 2),
    target: fc.constantFrom(null, -3, 0, 3),
    phases: fc.shuffledSubarray(phases),
    tracks: fc.subarray(LIFE.tracks),
    fields: fc.subarray([...POINTS.fields, { id: 'gems', name: 'Gems', when: 'end' }]),
  });
  const commands = fc.nat(2).chain((seat) =>
    fc.constantFrom<any>(next, next, move(seat, -5), move(seat, 2), enter(seat, 1, 4), enter(seat, 0, -4), {
      type: 'first',
      seat,
    }),
  );
  const matches = fc.tuple(definitions, fc.boolean(), fc.integer({ min: 1, max: 3 }), fc.array(commands));
  fc.assert(
    fc.property(matches, ([parts, isScored, count, entries]) => {
      const points = ['0', ...[...parts.tracks, ...parts.fields].map(({ id }) => id)].join(' + ');
      let state = begun({ ...parts, scores: isScored ? [{ name: 'All', points }] : [] }, count);
      for (const command of entries) if (rules.decide(state, command).ok) state = play(state, command);
      const isIn = (...steps: string[]) => steps.includes(view(state).step);
      if (parts.rounds === null && isIn('play', 'scoring')) state = play(state, { type: 'end' });
      for (let taps = 0; taps < 30 && isIn('play', 'scoring', 'counting'); taps++) state = play(state, next);
      if (isIn('choosing')) state = play(state, { type: 'declare', winners: [0] });
      expect(rules.standing(state).seats.map(({ rank }) => rank)).toContain(1);
    }),
    { seed: 15, numRuns: 120 },
  );
});

test('a figure can be corrected after the result, but not entered for a round to come', () => {
  const finished = play(begun({ ...POINTS, rounds: 1, wins: 'lowest' }, 2), enter(0, 1, 4), next);
  expect(view(play(finished, enter(1, 1, 9))).seats.map(({ rank }) => rank)).toEqual([1, 2]);
  expect(refusal(finished, enter(1, 2, 9))).toBe('no-such-figure');
});

test('totals stay hidden until the result', () => {
  const hidden = play(begun({ ...POINTS, rounds: 1 }, 1), enter(0, 1, 4), { type: 'hide-totals', hidden: true });
  expect([hidden, play(hidden, next)].map((state) => rules.standing(state).hidden)).toEqual([true, false]);
});

test('a match can’t start with a bad formula or the wrong number of players', () => {
  expect(refusal(rules.initial, start({ tiebreaks: ['luck'] }))).toBe('unsound');
  expect(refusal(rules.initial, start({ players: [4, 5] }))).toBe('player-count');
});

test('a renamed game keeps its matches, and its best score is the lowest where that wins', () => {
  const played = (name: string, startedAt: number, points: number): any => ({
    startedAt,
    ...rules.standing(play(begun({ ...POINTS, name, rounds: 1, wins: 'lowest' }, 1), enter(0, 1, points), next)),
  });
  const matches = [played('Hearts', 2, 8), played('Tricks', 1, 3)];
  expect(mostPlayed(matches, gameOf)).toMatchObject([{ latest: { title: 'Hearts' }, plays: 2 }]);
  expect(bestScore(matches, ({ variant }) => variant!.best)!.score).toBe(3);
});

test.each(['each', 'every', 'most', 'most-penalty', 'bonus', 'penalty', 'places', 'table'] as const)(
  'the choice “%s” is read back from its formula',
  (kind) => {
    const recipe = { kind, id: 'line_2', numbers: [7] };
    for (const wins of ['highest', 'lowest'] as const) expect(recipeOf(formulaOf(recipe, wins), wins)).toEqual(recipe);
  },
);

test('renaming a figure leaves functions and longer names alone', () => {
  expect(renamed('min(min, mint) + min', 'min', 'ore')).toBe('min(ore, mint) + ore');
});

test.each([
  ['3+5+12', 20],
  ['-4', -4],
  ['+7+-2+', 5],
])('the keys %s come to %i', (keys, value) => {
  expect(readSum(keys.split('').reduce(withKey, ''))).toEqual({ ok: true, value });
});
