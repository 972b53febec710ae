import { expect, test } from 'vitest';
import { withDetails } from '../../src/match/details';
import { medianMinutes } from '../../src/statistics/plays';
import { byTag, byTeam, countedOnce, counts, headToHead, tallyBy } from '../../src/statistics/statistics';
import { playerResults } from '../support/statistics';
import { summary } from '../support/summaries';

const told = (tallies: ReturnType<typeof playerResults>) =>
  tallies.map(({ name, wins, draws, losses }) => `${name} ${wins}-${draws}-${losses}`).join(', ');
const ranked = (...ranks: number[]) => summary(ranks.map((rank, seat) => ['ABCD'[seat]!, rank]));

test.each([
  [{}, true],
  [{ damaged: true }, true],
  [{ sample: true }, false],
  [{ deleted: true }, false],
  [{ status: 'abandoned' }, false],
  [{ status: 'unfinished' }, false],
  [{ seats: [] }, false],
])('a match with %o counts: %s', (marks: any, expected) => {
  expect(counts({ ...ranked(1, 2), ...marks })).toBe(expected);
});

test.each([
  ['a duel', [ranked(2, 1)], 'A 0-0-1, B 1-0-0', 'B 0-0-1'],
  ['a draw', [ranked(1, 1)], 'A 0-1-0, B 0-1-0', 'B 0-1-0'],
  ['second of four', [ranked(2, 1, 3, 4)], 'A 0-0-1, B 1-0-0, C 0-0-1, D 0-0-1', 'C 1-0-0, D 1-0-0, B 0-0-1'],
  ['a shared first place', [ranked(1, 3, 1)], 'A 0-1-0, B 0-0-1, C 0-1-0', 'B 1-0-0, C 0-1-0'],
  ['a shared second place', [ranked(2, 2, 1)], 'A 0-0-1, B 0-0-1, C 1-0-0', 'B 0-1-0, C 0-0-1'],
  ['several', [ranked(1, 2), ranked(1, 1), ranked(2, 1, 3)], 'A 1-1-1, B 1-1-1, C 0-0-1', 'C 1-0-0, B 1-1-1'],
])('%s: each player, and A head to head', (_, matches, players, rivals) => {
  expect(told(playerResults(matches).toSorted((a, b) => a.name.localeCompare(b.name)))).toBe(players);
  expect(told(headToHead(matches, 'a'))).toBe(rivals);
  expect(headToHead(matches, 'z')).toEqual([]);
});

test('tags count alone, and as a pair in either order', () => {
  const matches = [
    summary([
      ['A', 1, 'X', 'Y'],
      ['B', 2, 'Z', 'W'],
    ]),
    summary([
      ['A', 1, 'Z'],
      ['B', 2, 'Y', 'X'],
    ]),
  ];
  expect(told(tallyBy(matches, byTag))).toBe('X 1-0-1, Y 1-0-1, Z 1-0-1, W 0-0-1');
  expect(told(tallyBy(matches, byTeam))).toBe('X & Y 1-0-1, W & Z 0-0-1');
});

test.each([
  [[], undefined],
  [[9, 100, 20], 20],
  [[20, 5000], 20],
  [[20, 25, 30, 35, 9000], 30],
  [[-60], 0],
])('the median of %j minutes is %s', (lengths, expected) => {
  expect(
    medianMinutes(
      lengths.map((each) => withDetails(summary([], { startedAt: 0, updatedAt: each * 60_000, minutes: undefined }))),
    ),
  ).toBe(expected);
});

test('of copies that diverged, the finished one with the longest log counts, whatever the clocks said', () => {
  const first = ranked(1, 2);
  const later = { ...ranked(2, 1), id: 'later', head: 2, updatedAt: 0 };
  const unfinished = { ...first, status: 'unfinished' as const, head: 3 };
  const rematch = { ...first, id: 'rematch', origin: 'rematch' };
  const ids = (...matches: any[]) =>
    countedOnce(matches)
      .map(({ id }) => id)
      .toSorted();
  expect(ids(later, first, unfinished, rematch)).toEqual(['later', 'rematch']);
  expect(ids({ ...later, deleted: true }, first)).toEqual(['m1']);
});
