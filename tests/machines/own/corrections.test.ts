import { expect, test } from 'vitest';
import { rules } from '../../../machines/own';
import { begun, each, enter, move, next, play, results, totals, tracks, view } from './support';

const leave = (seat: number, left = true) => ({ type: 'leave', seat, left }) as const;
const join = (id: string, partner?: number) => ({ type: 'join', player: { id, name: id }, total: 0, partner }) as const;
const deny = (...seats: number[]) => ({ type: 'deny' as const, seats });
const end = { type: 'end' } as const;

test('a Spades team keeps its contracts and its bags when its players are replaced', () => {
  // Each team bids 4. The first takes 8 tricks, and the second 5.
  const hand = (round: number, [a, b]: [number, number]) => [
    ...[a, 1, b, 3].map((seat) => enter(seat, round, 2)),
    next,
    ...[a, b, 1].map((seat) => enter(seat, round, 4, 1)),
    enter(3, round, 1, 1),
    next,
  ];
  const one = play(begun('spades', 4), ...hand(1, [0, 2]), leave(0), join('Di', 2), ...hand(2, [4, 2]));
  expect(totals(one)).toEqual([88, 82, 88, 82, 88]);
  const both = play(one, leave(2), join('Ed', 4), ...hand(3, [4, 5]));
  expect(totals(both)).toEqual([32, 123, 32, 123, 32, 32]);
});

test('a team’s shared field still scores after its first player has left', () => {
  const game = {
    fields: [{ id: 'melds', name: 'Melds', when: 'round', shared: true }],
    scores: [{ name: 'Melds', points: 'melds', when: 'round' }],
  };
  const state = play(begun(game, 4, { teams: [0, 1, 0, 1] }), enter(2, 1, 5), next, leave(0), enter(2, 2, 7));
  expect([totals(state), totals(play(state, next))]).toEqual([
    [12, 0, 12, 0],
    [12, 0, 12, 0],
  ]);
});

test('a player who left still ends the match in a round that they played', () => {
  const left = play(begun('hearts', 4), enter(0, 1, 9), next, next, leave(0), next);
  expect(view(play(left, enter(0, 1, 100))).question).toEqual({ code: 'ended-sooner', round: 1 });
  expect(view(play(begun('hearts', 4), enter(0, 1, 100), next, leave(0))).question).toBeNull();
});

test('rounds that depend on the players follow who is at the table', () => {
  const joined = play(begun('wizard', 3), join('Di'));
  expect([view(joined).rounds, view(play(joined, leave(0))).rounds]).toEqual([15, 20]);
  const late = play(begun('wizard', 3), ...Array.from({ length: 32 }, () => next), join('Di'));
  expect([view(late).rounds, view(play(late, next, next)).step]).toEqual([17, 'finished']);
});
