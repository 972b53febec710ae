import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../machines/kit/lists';
import type { Outcome } from '../../machines/kit/standing';
import type { SeatedMatch } from '../../src/players/people';
import { dayOf } from '../../src/screens/history/details-draft';
import { ordersFor, ranked } from '../../src/screens/statistics/orders';
import { amount, percent, points, timeWords } from '../../src/screens/statistics/words';
import { neighbours, playsOverTime, spanOf, type Period } from '../../src/statistics/periods';
import { playerFigures, volumeOf } from '../../src/statistics/plays';
import {
  lineMeans,
  meanOf,
  scoreFigures,
  scoresByPlayer,
  scoresBySheet,
  wholeScores,
} from '../../src/statistics/scores';
import { routeOf, selectionIn, within } from '../../src/statistics/selection';
import { byTag, countedOnce, expectedRate, tagGrid, tallyBy, winRate } from '../../src/statistics/statistics';
import { summary } from '../support/summaries';

const OUTCOMES: Record<string, Outcome> = { W: 'win', D: 'draw', L: 'loss' };

/** Each word is a seat of the players a, b, c…: its outcome, then any team. */
function match(seats: string, rest: Partial<SeatedMatch> = {}, scores: (number | null)[] = []): SeatedMatch {
  return summary([], {
    seats: seats.split(' ').map(([outcome = '', team], seat) => ({
      playerId: 'abcdef'[seat]!,
      name: 'ABCDEF'[seat]!,
      rank: outcome === 'L' ? 2 : 1,
      outcome: OUTCOMES[outcome]!,
      score: scores[seat] ?? null,
      tags: [],
      ...(team && { team: Number(team) }),
    })),
    ...rest,
  });
}
const past = (facts: object) => ({
  past: { app: 'bgg' as const, ids: ['bgg:1'] as [string], date: '2026-01-01', ...facts },
});
const local = (date: string) => new Date(date).getTime();
const on = (...dates: string[]) => dates.map((date) => match('W L', { startedAt: local(date) }));

test.each([
  ['one winner of four', 'W L L L', 1, 1 / 4, undefined],
  ['two teams', 'L1 W2 L1 W2 W2', 0, 1 / 2, undefined],
  ['three winners of five', 'W W W L L', 1, 3 / 5, undefined],
  ['no winner', 'L L L', 0, 0, undefined],
  ['a draw', 'D D', 0, 0, undefined],
  ['a co-operative win', 'W0 W0', undefined, undefined, 1],
  ['a solo loss', 'L', undefined, undefined, 0],
  ['just a score', 'D', undefined, undefined, undefined],
  ['just a score for the table', 'D0 D0', undefined, undefined, undefined],
])('%s: the win rate, the expected one, and that against the game', (_, seats, ...rates) => {
  const { versus, together, plays } = playerFigures([match(seats)]).get('a')!;
  expect([winRate(versus), expectedRate(versus), winRate(together), plays]).toEqual([...rates, 1]);
});

test('a guest is a side to beat, and has no figures', () => {
  const played = match('W L L');
  played.seats[2]!.playerId = 'guest-1';
  const figures = playerFigures([played]);
  expect([[...figures.keys()], expectedRate(figures.get('a')!.versus)]).toEqual([['a', 'b'], 1 / 3]);
});

test('an ignored play counts for nothing, and one without results only as plays and time', () => {
  const plays = [past({ countsFor: 'nothing' }), past({ countsFor: 'plays', quantity: 3 }), past({ quantity: 0 })];
  const counted = countedOnce(plays.map((facts, n) => match('W L', { ...facts, origin: `${n}` }, [9, 1])));
  expect(volumeOf(counted)).toEqual({ plays: 3, minutes: 25, timed: 3 });
  expect([winRate(playerFigures(counted).get('a')!.versus), wholeScores(counted, () => 'highest')]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a draw or a loss ends a streak, and a play for a score doesn’t', () => {
  const oldestFirst = ['W L', 'W L', 'D', 'W0 W0', 'D D', 'W L', 'L W', 'W L'].map((seats) => match(seats));
  expect(playerFigures(oldestFirst.toReversed()).get('a')).toMatchObject({ longest: 3, current: 1 });
});

test('one past play that the lowest won doesn’t hide a game’s other scores, but a change of its rules here does', () => {
  const scored = (best: 'highest' | 'lowest', rest: object) =>
    match('W L', { variant: { id: 'x', best }, ...rest }, [5, 3]);
  const older = [scored('highest', past({})), scored('highest', past({}))];
  const found = [past({}), {}].map((rest) =>
    wholeScores([scored('lowest', rest), ...older], (each) => each.variant!.best)!,
  );
  expect(found.map(({ best, all }) => `${best} ${all.length}`)).toEqual(['highest 4', 'lowest 2']);
});

test('a team’s score counts once, and a blank on a sheet is not 0', () => {
  const lines = [
    { label: 'Birds', scores: [6, 6, 3] },
    { label: 'Eggs', scores: [4, 4, null] },
  ];
  const scores = wholeScores([match('W1 W1 L2', { lines }, [10, 10, 3])], () => 'highest')!;
  expect(meanOf(scoreFigures(scores)!.mean)).toBe(6.5);
  expect(lineMeans(scores).map(({ label, mean, winning }) => [label, meanOf(mean), meanOf(winning)])).toEqual([
    ['Birds', 4.5, 6],
    ['Eggs', 4, 4],
  ]);
});

test.each([
  ['rate', 'cab'],
  ['expected', 'cab'],
  ['wins', 'acb'],
  ['current', 'cab'],
  ['average', 'cba'],
  ['best', 'acb'],
])('players in order of %s, where the lowest score wins', (id, expected) => {
  const matches = [match('L L W', {}, [90, 9, 5]), match('W L', {}, [1, 20]), match('W L', {}, [8, 10])];
  const scores = scoresByPlayer(wholeScores(matches, () => 'lowest')!);
  const players = [...playerFigures(matches).values()].map((each) => ({
    ...each,
    name: each.id,
    scores: scoreFigures(scores.get(each.id)!),
  }));
  const order = ordersFor(players).find((each) => each.id === id)!;
  expect(
    ranked(players, order, 'lowest')
      .map(({ player }) => player.id)
      .join(''),
  ).toBe(expected);
});

test('the grid sets each Fighter against each opponent, and never against a partner', () => {
  const matches = [
    summary([
      ['A', 1, 'X', 'Y'],
      ['B', 2, 'Z', 'W'],
    ]),
    summary([
      ['A', 1, 'Z', 'Y'],
      ['B', 2, 'X', 'W'],
    ]),
  ];
  const row = (player: string) =>
    [...tagGrid(matches, player).get('X')!].map(([tag, { wins, losses }]) => `${tag} ${wins}-${losses}`);
  expect([row(''), row('b')]).toEqual([
    ['Z 1-1', 'W 1-0', 'Y 0-1'],
    ['Z 0-1', 'Y 0-1'],
  ]);
});

test('an amount has its thousands marked, and one decimal at most', () => {
  expect([1_234_567.26, -1000, 999, -0.01].map((value) => amount(value))).toEqual([
    '1,234,567.3',
    '−1,000',
    '999',
    '0',
  ]);
});

test('rounding never makes a rate perfect, or a difference −0', () => {
  expect([...[0, 0.001, 0.999, 1].map(percent), points(-0.001)]).toEqual(['0%', '1%', '99%', '100%', '0']);
});

const TIMES = ['2026-01-01T01:00', '2025-12-31T23:59', '2025-12-31T12:00', '2025-12-31T04:00', '2025-11-30T20:00'];

test.each<[Period, number[]]>([
  [{ kind: 'night' }, [0, 1, 2]],
  [{ kind: 'night', on: '2025-12-30' }, [3]],
  [{ kind: 'month' }, [0]],
  [{ kind: 'month', on: '2025-12-01' }, [1, 2, 3]],
  [{ kind: 'year', on: '2025-01-01' }, [1, 2, 3, 4]],
  [{ kind: 'range', from: '2025-12-31', to: '2025-11-30' }, [1, 2, 3, 4]],
  [{ kind: 'range', to: '2025-11-30' }, [4]],
])('at two on New Year’s morning, %o has the matches %j', (period, expected) => {
  const matches = on(...TIMES);
  expect(within(matches, spanOf(period, local('2026-01-01T02:00'))).map((each) => matches.indexOf(each))).toEqual(
    expected,
  );
});

// In Santiago the clocks skip midnight, and on Lord Howe Island they move by half an hour.
test.each([
  ['Europe/London', '2026-03-29', 23],
  ['Europe/London', '2026-10-25', 25],
  ['America/Santiago', '2026-09-06', 23],
  ['Australia/Lord_Howe', '2026-04-05', 24.5],
])('in %s, %s has %d hours, and each match of its month is in one night and one bar', (zone, day, hours) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { from, to } = spanOf({ kind: 'range', from: day, to: day }, 0);
  expect((to - from) / 3_600_000).toBe(hours);

  const month = spanOf({ kind: 'month', on: day }, 0);
  const times = range(0, (month.to - month.from) / 1_800_000 - 1).map((step) => month.from + step * 1_800_000);
  const matches = times.toReversed().map((startedAt) => match('W L', { startedAt }));
  const { bars } = playsOverTime(matches, month);
  expect(bars.map(({ plays }) => plays).filter((plays) => plays !== 48)).toEqual([2 * hours]);
  const nights = bars.flatMap((bar) => within(matches, spanOf({ kind: 'night', on: dayOf(bar.from) }, 0)));
  const afterFirstDawn = matches.length - 10;
  expect([nights.length, new Set(nights).size]).toEqual([afterFirstDawn, afterFirstDawn]);
});

test('the plot keeps the months with no play, and the arrows skip them', () => {
  const matches = on('2025-06-01T00:00', '2025-03-31T23:59', '2025-03-01T00:00', '2025-01-15T12:00');
  const year = playsOverTime(matches, spanOf({ kind: 'year', on: '2025-01-01' }, 0));
  expect([year.unit, year.bars.map(({ plays }) => plays).join('')]).toEqual(['month', '102001000000']);
  expect(neighbours(matches, spanOf({ kind: 'month', on: '2025-03-01' }, 0))).toEqual({
    earlier: matches[3]!.startedAt,
    later: matches[0]!.startedAt,
  });
});

test('a route holds any selection, and what it says wrongly is left open', () => {
  const period = { kind: 'range', from: '2025-01-01', to: undefined } as const;
  const selection = { period, game: 'own/a b', player: 'p&1', place: 'zoë’s? #2 100%', order: 'plays' };
  expect(selectionIn(routeOf(selection))).toEqual(selection);
  expect(routeOf(selectionIn('#/statistics?period=decade&game='))).toBe('#/statistics');
  expect(routeOf(selectionIn('#/statistics?period=month&on=2025-02-30'))).toBe('#/statistics?period=month');
});

test('a role that partners share rests on one match, not on one for each of them', () => {
  const played = match('W1 W1 W1 L2 L2');
  for (const seat of played.seats) seat.tags = [seat.team === 1 ? 'Loyal' : 'Spy'];
  const counts = (player: string) =>
    tallyBy([played], byTag, player).map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
  expect([counts(''), counts('c')]).toEqual([['Loyal 1-0', 'Spy 0-1'], ['Loyal 1-0']]);
});

test('different sheets are kept apart, and one with fewer rounds is the same sheet', () => {
  const sheet = (...labels: string[]) =>
    match('W1 L2', { lines: labels.map((label) => ({ label, scores: [2, 1] })) }, [4, 2]);
  const scores = wholeScores(
    [sheet('Board', 'Rows'), sheet('Track', 'Rows'), sheet('Board', 'Rows', 'Extra')],
    () => 'highest',
  )!;
  expect(
    scoresBySheet(scores).map((each) => lineMeans(each).map(({ label, mean }) => `${label} ${mean.count}`)),
  ).toEqual([
    ['Board 4', 'Rows 4', 'Extra 2'],
    ['Track 2', 'Rows 2'],
  ]);
});

test('a play logged at 00:30 with that day’s date stays in the night in which it was logged', () => {
  const past = { app: 'logged', changedAt: '2026-01-01 00:30:00' };
  const plays = [{ ...on('2026-01-01T12:00')[0], date: '2026-01-01', past } as SeatedMatch];
  const count = (period: Period, now: string) => within(plays, spanOf(period, local(now))).length;
  expect(count({ kind: 'night' }, '2026-01-01T00:31')).toBe(1);
  expect(count({ kind: 'night', on: '2025-12-31' }, '2026-01-01T20:00')).toBe(1);
  expect(count({ kind: 'night' }, '2026-01-01T20:00')).toBe(0);
});

test('very short matches aren’t said to have taken no time', () => {
  expect([timeWords(0), timeWords(0, 4)]).toEqual(['Under 1 min', 'Under 1 min each']);
});
