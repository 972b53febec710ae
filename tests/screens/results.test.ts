import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rules as own } from '../../machines/own';
import { findGame, games } from '../../src/games/registry';
import { Match } from '../../src/match/match';
import { summaryOf } from '../../src/match/summary';
import { stepsOf } from '../../src/match/timeline';
import { loadPlayers, seated } from '../../src/players/people';
import { reassign } from '../../src/players/seating';
import { plotOf } from '../../src/screens/history/playback';
import { asSharedWin } from '../../src/screens/history/shared-win';
import { bestIn, resultText, verdict } from '../../src/screens/summary-words';
import { readRegister } from '../../src/statistics/register';
import { bestScore } from '../support/statistics';
import { saved } from '../../src/storage/queue';
import { readAllSummaries } from '../../src/storage/summaries';
import { scoreline } from '../../src/ui/words';
import { enter, next, start } from '../machines/own/support';
import { begin, driverOf, playOn } from '../support/play';
import { freshStorage, installRows } from '../support/storage';

freshStorage();

const ROUNDS = {
  rounds: 2,
  fields: [{ id: 'points', name: 'Points', when: 'round' }],
  scores: [{ name: 'Points', points: 'points' }],
};
const round = (number: number, ...values: number[]) => [...values.map((each, seat) => enter(seat, number, each)), next];
const hide = { type: 'hide-totals', hidden: true };
const declare = (winners: number[], result?: string) => ({ type: 'declare', winners, result });
const played = (...commands: object[]) => begin(own, [start(ROUNDS, 2), ...commands]);
const summary = (match: Match<any>, id = 'm') => summaryOf(match, id, false);
const plot = (match: Match<any>) => plotOf(match.rules, stepsOf(match.timeline.peek())).series;
const best = (...matches: Match<any>[]) =>
  bestScore(
    matches.map((each) => summary(each)),
    (each) => bestIn(findGame(each.game), each),
  )?.score;

test('a match that was finished before its last round sets no best score', () => {
  const whole = played(...round(1, 1, 2), ...round(2, 1, 2));
  expect(best(played(...round(1, 9, 2), { type: 'end' }), whole)).toBe(4);
});

/** A match as the last release logged it, whose declared results don't say whether the winners won or drew. */
function released(rules: any, events: object[]): Match<any> {
  const entries = events.map((event, seq) => ({ id: `e${seq}`, seq, at: seq, kind: 'do' as const, event }));
  const match = Match.open(rules, JSON.parse(JSON.stringify(entries)));
  return match.ok ? match.value : expect.unreachable(match.error);
}

test.each([
  ['Amy wins', [0, 1], [0], 'win'],
  ['Amy wins', [0], [0], 'win'],
  ['Amy loses', [0], [], 'win'],
  ['Amy and Carlos win', [0, 1, 0, 1], [0], 'win'],
  ['Amy and Bo win', [0, 1, 2], [0, 1], 'win'],
  ['Everyone but Zara wins', [0, 1, 2, 3], [0, 1, 2], 'win'],
  ['Everyone wins', [0, 0, 0], [1], 'win'],
  ['The game wins', [0, 0, 0], [], 'win'],
  ['Nobody wins', [0, 1], [], 'win'],
  ['Draw', [0, 1, 0, 1], [0, 1], 'draw'],
  ['Amy and Bo draw', [0, 1, 2], [0, 1], 'draw'],
  ['Amy & Zara and Bo draw', [0, 1, 2, 0], [0, 1], 'draw'],
])('“%s” for the teams %j', (words, teams, winners, result) => {
  const match = begin(own, [{ ...start(ROUNDS, teams.length), teams }, declare(winners, result)]);
  expect(verdict(summary(match))).toBe(words);
});

test('a team is one line of the shared text, and a match without scores has no points', () => {
  const teams = { ...start(ROUNDS, 4), teams: [0, 1, 0, 1], roles: ['Elves', null, 'Dwarves', null] };
  const lines = (match: Match<any>) => resultText(summary(match)).split('\n').slice(0, -1);
  expect(lines(begin(own, [teams, ...round(1, 1, 2, 3, 4), ...round(2, 0, 0, 0, 0)]))).toEqual([
    'Test: Bo and Zara win',
    '1. Bo & Zara: 6 points',
    '2. Amy & Carlos (Elves, Dwarves): 4 points',
  ]);
  expect(lines(begin(own, [start({}, 2), declare([])]))).toEqual(['Test: Nobody wins', 'Amy', 'Bo']);
  expect([scoreline([null, null]), scoreline([7, null])]).toEqual(['', '7, –']);
});

describe('the chart', () => {
  test('shows hidden totals once the match is over, and none before', () => {
    expect(plot(played(...round(1, 5, 3), hide))).toEqual([]);
    expect(plot(played(hide, ...round(1, 5, 3), ...round(2, 1, 1))).map(({ scores }) => scores)).toEqual([
      [null, null, 5, 5, 5, 6, 6, 6],
      [null, null, null, 3, 3, 3, 4, 4],
    ]);
  });

  test('starts a line where its player joins, and is left out where there are no scores', () => {
    const join = { type: 'join', player: { id: 'cy', name: 'Cy' }, total: 4 };
    expect(plot(played(...round(1, 5, 3), join, enter(2, 2, 2)))[2]).toMatchObject({ path: 'M4 -4H5V-6H5' });
    expect(plot(begin(own, [start({}, 2), declare([0])]))).toEqual([]);
  });
});

describe('the best score', () => {
  const whole = () => played(...round(1, 5, 3), ...round(2, 1, 1));

  test('is neither set nor hidden by a concession, and outlasts a changed result', () => {
    const [conceded, changed] = [played(...round(1, 50, 3), declare([1])), whole()];
    changed.submit(declare([1]));
    expect([best(conceded), best(conceded, whole()), best(changed)]).toEqual([undefined, 6, 6]);
  });

  test.each(['tag-raid', 'the-raid'])('of %s counts a match that was played to its end', async (id) => {
    const [rules, driver] = [await findGame(id)!.rules(), await driverOf(id)];
    const match = playOn(begin(rules, driver.start()), driver, 7, 5000);
    const top = Math.max(...summary(match).seats.map(({ score }) => score!));
    expect([summary(match).status, best(match)]).toEqual(['finished', top]);
    expect([match.submit(declare([1])).ok, best(match)]).toEqual([true, top]);
  });
});

test.each(games)('an old hand-picked draw of $title stays one, until it is made a shared win', async (game) => {
  const [rules, driver] = [await game.rules(), await driverOf(game.id)];
  const opening = stepsOf(begin(rules, driver.start()).timeline.peek()).map(({ event }) => event);
  const everyone = [...summary(released(rules, opening)).seats.keys()];
  const match = released(rules, [...opening, declare(everyone)]);
  expect(verdict(summary(match))).toBe('Draw');
  match.submit(asSharedWin(match)!);
  expect([verdict(summary(match)), asSharedWin(match)]).toEqual(['Everyone wins', undefined]);
  match.submit(declare(everyone, 'draw'));
  expect([verdict(summary(match)), asSharedWin(match)]).toEqual(['Draw', undefined]);
});

test('a seat that was added during a match can be given to another player', async () => {
  const match = played(...round(1, 5, 3), { type: 'join', player: { id: 'cy', name: 'Cy' }, total: 0 });
  const names = async () => seated(summary(match), await loadPlayers([summary(match)])).seats.map(({ name }) => name);
  const players = await loadPlayers([summary(match)]);
  reassign(players, seated(summary(match), players), 2, 'Amy');
  expect(await names()).toEqual(['Cy', 'Bo', 'Amy']);
});

test('the upgrade takes the false zeros out of stored summaries and marks concessions, and keeps who won', async () => {
  const raid = await findGame('tag-raid')!.rules();
  const file = JSON.parse(readFileSync(new URL('../saved/v2-own-games.json', import.meta.url), 'utf8'));
  const unscored = file.matches.find((each: any) => each.summary.title === 'Just the result');
  const asStored = (id: string, match: Match<any>) => {
    const { cutShort: _, seats, ...rest } = summary(match, id);
    const old = seats.map(({ outcome: _outcome, ...seat }) => ({ ...seat, score: seat.score ?? 0 }));
    return { summary: { ...rest, seats: old }, entries: match.entries };
  };
  const matches = [
    unscored,
    asStored('hidden', played(...round(1, 5, 3), hide)),
    asStored('conceded', played(...round(1, 5, 3), declare([1]))),
    asStored('raid', begin(raid, [...(await driverOf('tag-raid')).start(), declare([1])])),
  ];
  await installRows(
    JSON.stringify({
      summaries: matches.map((each) => each.summary),
      entries: matches.flatMap((each) => each.entries.map((entry: object) => ({ ...entry, matchId: each.summary.id }))),
      records: file.records,
    }),
  );
  await readRegister({});
  await saved();
  const now = await readAllSummaries({});
  const found = matches.map((match) => now.find(({ id }) => id === match.summary.id)!);
  expect(found.map(verdict)).toEqual(matches.map((each) => verdict(each.summary)));
  expect(found.map(({ seats, cutShort }) => [seats[0]!.score, cutShort])).toEqual([
    [null, undefined],
    [null, undefined],
    [5, true],
    [0, true],
  ]);
});
