import { describe, expect, test } from 'vitest';
import { fairStart, rules } from '../../../machines/own';
import { begun, each, enter, move, next, play, refusal, results, totals, tracks, view } from './support';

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

const RACE = {
  rounds: 1,
  tracks: [
    { id: 'points', name: 'Points' },
    { id: 'keys', name: 'Keys' },
  ],
  scores: [{ name: 'Points', points: 'points' }],
  victories: [{ name: 'Three keys', holds: 'keys >= 3', ask: 'Are they home?' }],
};

test.each([next, end])('a player who hasn’t won at once doesn’t when $type stops play', (stop) => {
  expect(results(play(begun(RACE, 2), move(1, 9), move(0, 3, 1), deny(0), stop))).toEqual(['2 loss', '1 win']);
});

test('after one player has been denied a victory, the final count asks about another’s', () => {
  const denied = play(begun('catan', 3), move(0, 3), move(0, 3, 1), move(0, 1, 2), deny(0), end);
  const counted = play(denied, enter(0, 0, 2), enter(1, 0, 8));
  expect(view(counted).question).toEqual({ code: 'victory', claims: [{ seat: 1, victory: 0 }] });
  expect(results(play(counted, deny(1), next))).toEqual(['1 win', '2 loss', '3 loss']);
});

test('a victory that was denied is asked about again after the next box is filled', () => {
  const game = {
    fields: ['a', 'b'].map((id) => ({ id, name: id, when: 'turn' })),
    victories: [{ name: 'Six', holds: 'a == 6' }],
  };
  const denied = play(begun(game, 2), enter(0, 0, 6), deny(0));
  expect([view(denied).question, view(play(denied, enter(1, 0, 2))).question?.code]).toEqual([null, 'victory']);
});

test('the order is asked for if a player came back and went out again at one step, which may be a wrong tap', () => {
  const two = play(begun('commander', 4), move(0, -40), next, move(1, -40), next);
  const stepAfter = (...entries: any[]) => view(play(two, ...entries, next, move(2, -40), next)).step;
  expect(stepAfter()).toBe('finished');
  expect(stepAfter(move(0, 1), move(0, -1))).toBe('ordering');
  expect(stepAfter(move(0, 1), next, move(0, -1))).toBe('finished');
});

test('taking back a move gives the linked track only what it lost', () => {
  const none = play(begun('catan', 3), move(0, 2, 1));
  expect(tracks(play(none, move(0, 1, 1), move(0, -1, 1)), 0)).toEqual(tracks(none, 0));
  const five = play(begun('catan', 3), move(0, 1, 1), move(0, 4));
  expect(tracks(play(five, move(0, -1, 1), move(0, 1, 1)), 0)).toEqual(tracks(five, 0));
  expect(tracks(play(five, move(0, -1, 1), move(0, 2, 1)), 0)).toEqual([4, 2, 0, 0]);
});

test('whoever loses a held track gives back what it moved', () => {
  const game = {
    tracks: [
      { id: 'crown', name: 'Crown', held: true, moves: { track: 'points', by: 2 } },
      { id: 'points', name: 'Points' },
    ],
  };
  const state = play(begun(game, 2), move(0, 1), move(1, 1));
  expect([tracks(state, 0), tracks(state, 1)]).toEqual([
    [0, 0],
    [1, 2],
  ]);
});

test('counters that haven’t moved count towards the highest', () => {
  const game = { tracks: [{ id: 'trust', name: 'Trust', start: 5, perOpponent: 1 }] };
  const fall = (from: number) => ({ type: 'move', seat: 0, track: 0, from, by: -from }) as const;
  const state = play(begun(game, 3), fall(1));
  expect([tracks(state, 0), tracks(play(state, fall(2)), 0)]).toEqual([[5], [4]]);
});

const STAKES = {
  fields: [
    { id: 'tricks', name: 'Tricks', when: 'round' },
    { id: 'stake', name: 'Stake', when: 'any' },
  ],
  scores: [{ name: 'Tricks', points: 'tricks * stake', when: 'round' }],
};

test('correcting a figure that is written once scores the rounds that use it again', () => {
  const state = play(begun(STAKES, 2), enter(0, 0, 20, 1), enter(0, 1, 3), next, enter(0, 2, 1), next);
  expect(totals(play(state, enter(0, 0, 2, 1)))).toEqual([8, 0]);
});

test('correcting a figure written at any time takes back the end that it caused, and no earlier round reaches it', () => {
  const game = { ...STAKES, target: 50, scores: [{ name: 'Points', points: 'tricks + stake' }] };
  const state = play(begun(game, 2), enter(0, 1, 3), next, enter(0, 0, 55, 1), next);
  expect(view(play(state, enter(0, 0, 60, 1))).question).toBeNull();
  const corrected = play(state, enter(0, 0, 5, 1));
  expect(view(corrected).question).toEqual({ code: 'not-over', round: 2 });
  expect(totals(play(corrected, { type: 'follow-target' }))).toEqual([8, 0]);
});

test('a match that is finished before its last round or its target sets no record', () => {
  const hand = play(begun('hearts', 4), ...each(1, 0, 0, 8, 5, 0), enter(3, 1, 1, 1), next);
  const stopped = rules.standing(play(hand, end));
  expect([stopped.early, stopped.cutShort, stopped.seats[0]!.outcome]).toEqual([true, false, 'win']);
  expect(rules.standing(play(hand, enter(1, 2, 99), end)).early).toBe(false);
  expect(rules.standing(play(begun(RACE, 2), end)).early).toBe(false);
  expect(rules.standing(play(begun(STAKES, 2), enter(0, 1, 3), next, end)).early).toBe(false);
});

test('Kill Team’s primary op scores once it is chosen, though no enemies were written', () => {
  const rounds = play(begun('kill-team', 2), next, next, enter(0, 1, 5), end);
  expect([totals(rounds), totals(play(rounds, enter(0, 0, 0, 4)))]).toEqual([
    [5, 0],
    [8, 0],
  ]);
});

test('a player who leaves before playing a round has no score', () => {
  const state = play(begun('skyjo', 3), leave(0), enter(1, 1, 4), next, end);
  expect(rules.standing(state).seats.map(({ score }) => score)).toEqual([null, 4, 0]);
});

test('a corrected finisher starts the next round, and those after it that name nobody', () => {
  const played = play(begun('skyjo', 3), enter(1, 1, 1, 1), next, next);
  expect([played, play(played, enter(2, 1, 1, 1))].map((state) => view(state).first)).toEqual([1, 2]);
  expect(view(play(played, { type: 'first', seat: 0 }, enter(2, 1, 1, 1))).first).toBe(0);
});

test('a newcomer starts level with the last who is still playing, but only where the lowest total wins', () => {
  const game = {
    fields: [{ id: 'points', name: 'Points', when: 'round' }],
    scores: [{ name: 'Points', points: 'points' }],
  };
  const after = (wins: string) => view(play(begun({ ...game, wins }, 3), ...each(1, 0, 4, 9, 30), next, leave(2)));
  expect([fairStart(after('lowest')), fairStart(after('highest'))]).toEqual([9, 0]);
});

describe('the round that a player leaves in', () => {
  const points = { id: 'points', name: 'Points', when: 'round' };
  const game = { target: 100, fields: [points], scores: [{ name: 'Points', points: 'points + 1', when: 'round' }] };
  const opening = play(begun(game, 3), ...each(1, 0, 1, 2, 3), next, ...each(2, 0, 10, 20));
  const blank = { ...enter(2, 2, 0), value: null } as const;
  const later = [next, ...each(3, 0, 5, 5), next];
  const plain = (state: any) => JSON.parse(JSON.stringify([view(state), rules.standing(state)]));

  test.each([
    ['at once', [], later],
    ['rounds later', later, []],
    ['after the result', [...later, end], []],
  ])('counts by its figures, when they are corrected %s', (_, before, after) => {
    const played = play(opening, enter(2, 2, 30), leave(2), ...before, ...after);
    const missed = play(opening, leave(2), ...before, ...after);
    expect([totals(played)[2], totals(missed)[2]]).toEqual([35, 4]);
    expect(plain(play(opening, leave(2), ...before, enter(2, 2, 30), ...after))).toEqual(plain(played));
    expect(plain(play(opening, enter(2, 2, 30), leave(2), ...before, blank, ...after))).toEqual(plain(missed));
  });

  test('is the last that takes their figures', () => {
    expect(refusal(play(opening, leave(2), ...later), enter(2, 3, 1))).toBe('no-such-figure');
  });

  test('is still theirs to have left in, when a correction makes it the last', () => {
    const leaves = [enter(2, 2, 30), leave(2)];
    const corrected = play(opening, ...leaves, ...later, enter(0, 2, 99), { type: 'follow-target' });
    expect(plain(corrected)).toEqual(plain(play(opening, enter(0, 2, 99), ...leaves, next)));
    expect(results(corrected)).toEqual(['1 win', '2 loss', '3 loss']);
  });

  test('doesn’t count for a figure that their team shares, unless the whole team leaves', () => {
    const teams = begun({ ...game, fields: [{ ...points, shared: true }] }, 4, { teams: [0, 1, 0, 1] });
    expect(plain(play(teams, enter(2, 1, 7), leave(0), next))).toEqual(
      plain(play(teams, leave(0), enter(2, 1, 7), next)),
    );
    expect(totals(play(teams, enter(2, 1, 7), leave(0), leave(2), next, join('Di', 0)))[0]).toBe(9);
  });
});
