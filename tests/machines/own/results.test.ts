import { expect, test } from 'vitest';
import { rules } from '../../../machines/own';
import { begun, each, enter, move, next, play, refusal, results, start, totals, tracks, view } from './support';

const POINTS = {
  fields: [{ id: 'points', name: 'Points', when: 'end' }],
  scores: [{ name: 'Points', points: 'points' }],
};

test('Wizard scores each round by itself, and a bid alone scores nothing', () => {
  const bid = play(begun('wizard', 3), ...each(1, 0, 1, 0, 0), next);
  expect([totals(bid), view(bid).rounds, view(bid).dealer]).toEqual([[0, 0, 0], 20, 2]);
  const played = play(bid, ...each(1, 1, 0, 1, 0), next, ...each(2, 0, 0, 1, 0), next, ...each(2, 1, 1, 1, 0), next);
  expect(totals(played)).toEqual([-20, 20, 40]);
  expect([view(played).dealer, view(played).turnOrder]).toEqual([1, [2, 0, 1]]);
  expect(totals(play(played, enter(0, 1, 1, 1)))).toEqual([20, 20, 40]);
});

test('a check and a range warn, and never block', () => {
  const wrong = play(begun('wizard', 3), next, ...each(1, 1, 2, 0, 0));
  expect(
    view(wrong)
      .expected(1)
      .warnings.map(({ code, seats }) => [code, seats]),
  ).toEqual([
    ['range', [0]],
    ['check', [0, 1, 2]],
  ]);
  expect(view(play(wrong, next)).round).toBe(2);
});

test('partners win together, and the other team is second', () => {
  const state = play(begun(POINTS, 4, { teams: [0, 1, 0, 1] }), ...each(0, 0, 3, 4, 3, 1), next);
  expect([totals(state), results(state)]).toEqual([
    [6, 5, 6, 5],
    ['1 win', '2 loss', '1 win', '2 loss'],
  ]);
});

test.each([
  ['shared', 'win'],
  ['draw', 'draw'],
])('a tie that is %s is a %s', (ties, outcome) => {
  const state = play(begun({ ...POINTS, ties }, 3), ...each(0, 0, 3, 3, 1), next);
  expect(results(state)).toEqual([`1 ${outcome}`, `1 ${outcome}`, '3 loss']);
});

test('everyone wins or loses a co-operative game, and one player alone can lose', () => {
  const together = begun({ wins: 'together' }, 2);
  expect(results(play(together, { type: 'declare', winners: [0] }))).toEqual(['1 win', '1 win']);
  expect(results(play(together, { type: 'declare', winners: [] }))).toEqual(['2 loss', '2 loss']);
  expect(results(play(begun(POINTS, 1), enter(0, 0, 9), next, { type: 'declare', winners: [] }))).toEqual(['2 loss']);
});

test('someone who leaves Hearts after one hand is last, and one who joins starts where the table says', () => {
  const hand = (round: number) => [enter(1, round, 8), enter(2, round, 5), enter(3, round, 1, 1), next];
  const join = { type: 'join', player: { id: 'di', name: 'Di' }, total: 13 } as const;
  expect(refusal(begun('hearts', 4), join)).toBe('player-count');
  const state = play(begun('hearts', 4), ...hand(1), { type: 'leave', seat: 0, left: true }, join, ...hand(2), {
    type: 'end',
  });
  expect([totals(state), results(state)]).toEqual([
    [0, 16, 10, 26, 13],
    ['5 loss', '3 loss', '1 win', '4 loss', '2 loss'],
  ]);
  expect(rules.standing(state).seats.map(({ partial }) => !!partial)).toEqual([true, false, false, false, true]);
});

test('a blank sheet has no score, and can’t win a game that the lowest wins', () => {
  const state = play(begun({ ...POINTS, wins: 'lowest' }, 2), enter(1, 0, 4), next);
  expect([rules.standing(state).seats.map(({ score }) => score), results(state)]).toEqual([
    [null, 4],
    ['2 loss', '1 win'],
  ]);
  expect(view(play(begun(POINTS, 2), next)).step).toBe('choosing');
});

test('commander damage comes off life, and only one commander’s adds up to 21', () => {
  const hit = (from: number, by: number, counter = 0) =>
    ({ type: 'move', seat: 0, track: 2, from, counter, by }) as const;
  const state = play(begun('commander', 4), hit(1, 12), hit(1, 9, 1), hit(2, 9), hit(3, -4));
  expect([tracks(state, 0), view(state).seats[0]!.isOut]).toEqual([[10, 0, 12], false]);
  expect(view(play(state, hit(1, 9))).seats[0]!.isOut).toBe(true);
});

test('players who went out at one step are placed as the table says, not as they were tapped', () => {
  const state = play(begun('king-of-tokyo', 3), move(0, -10), move(1, -10), move(2, -10), next);
  expect(view(state).step).toBe('ordering');
  expect(results(play(state, { type: 'order', groups: [[2], [0, 1]] }))).toEqual(['2 loss', '2 loss', '3 loss']);
  expect(results(play(begun('king-of-tokyo', 3), move(1, -10), next, move(0, -10), next))).toEqual([
    '2 loss',
    '3 loss',
    '1 win',
  ]);
});

test('health stops at its limit until a card raises that', () => {
  expect(tracks(play(begun('king-of-tokyo', 2), move(0, 3)), 0)[0]).toBe(10);
  expect(tracks(play(begun('king-of-tokyo', 2), move(0, 2, 3), move(0, 3)), 0)[0]).toBe(12);
});

test('in Catan a city replaces a settlement, a card changes hands, and ten points are asked about', () => {
  const state = play(begun('catan', 3), move(1, 1, 2), move(0, 1, 2), move(0, 3), move(0, 3, 1));
  expect([tracks(state, 0), totals(state)]).toEqual([
    [2, 3, 1, 0],
    [10, 2, 2],
  ]);
  expect(refusal(state, next)).toBe('question-open');
  expect(view(play(state, { type: 'deny', seats: [0] })).question).toBeNull();
  expect(view(play(state, { type: 'deny', seats: [0] }, next)).question?.code).toBe('victory');
  expect(results(play(state, { type: 'claim', seat: 0 }, enter(1, 0, 9), next))).toEqual(['1 win', '2 loss', '3 loss']);
});

test('in Yahtzee the turn passes with each box, even one scored as 0', () => {
  const turn = (...entries: any[]) =>
    (({ round, active }) => [round, active])(view(play(begun('yahtzee', 2), ...entries)));
  expect([turn(), turn(enter(0, 0, 0, 3)), turn(enter(0, 0, 0, 3), enter(1, 0, 2))]).toEqual([
    [1, 0],
    [1, 1],
    [2, 0],
  ]);
});

test('version 1 goes on ignoring the keys of version 2', () => {
  const { definition } = view(play(rules.initial, start({ ...POINTS, teams: 2, ties: 'shared', values: 'mine' }, 4)));
  expect(definition).toMatchObject({ teams: null, ties: 'draw', values: [] });
});

test('a track that a team shares counts once, from its start', () => {
  const game = {
    tracks: [{ id: 'gold', name: 'Gold', start: 5, shared: true }],
    scores: [{ name: 'Gold', points: 'gold' }],
  };
  expect(totals(play(begun(game, 4, { teams: [0, 1, 0, 1] }), move(2, 3)))).toEqual([8, 5, 8, 5]);
});
