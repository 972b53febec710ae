// Everything that tells of a result agrees with who won at the table. The table's side of this is worked out here from
// what the players did, without the rules or the result model.
import assert from 'node:assert/strict';
import Papa from 'papaparse';
import { range, sum } from '../../machines/kit/lists';
import { rules as own, RULES_VERSION } from '../../machines/own';
import { findGame } from '../../src/games/registry';
import type { Match } from '../../src/match/match';
import { summaryOf } from '../../src/match/summary';
import { stepsOf } from '../../src/match/timeline';
import { playersFrom, seated } from '../../src/players/people';
import { plotOf } from '../../src/screens/history/playback';
import { MatchRow } from '../../src/screens/match-row';
import { bgStatsLink } from '../../src/screens/share/bg-stats';
import { historyCsv } from '../../src/plays/csv/write';
import { bestIn, ranking, resultText, verdict } from '../../src/screens/summary-words';
import { countedOnce, headToHead, withPartners } from '../../src/statistics/statistics';
import { repairSummary } from '../../src/storage/rows';
import { begin, driverOf, oneOf, picker, playOn, type Pick } from '../support/play';
import { bestScore, playerResults } from '../support/statistics';

type Outcome = 'win' | 'draw' | 'loss';

/** One player's evening. `score` is undefined in a game whose scores this law doesn't work out. */
interface Truth {
  name: string;
  team: number;
  outcome: Outcome;
  score?: number | null;
  partial?: boolean;
}

interface Played {
  match: Match<any>;
  truth: Truth[];
  conceded: boolean;
  lowest?: boolean;
  kinds: string[];
}

const NAMES = ['Amy', 'Bo', 'Carlos', 'Dina', 'Eli', 'Femi', 'Gus'];
const playerAt = (seat: number) => ({ id: `p${seat}`, name: NAMES[seat]! });

function submit(match: Match<any>, command: object) {
  const result = match.submit(command);
  assert.ok(result.ok, `refused ${JSON.stringify([command, result])}`);
}

/** The players choose the result. Naming one player of a team names the team. */
function declare(match: Match<any>, teams: number[], pick: Pick): Outcome[] {
  const sides = [...new Set(teams)];
  const chosen = sides.filter(() => pick(2) === 0);
  const result = chosen.length > 1 && pick(3) === 0 ? 'draw' : 'win';
  submit(match, { type: 'declare', winners: chosen.map((team) => teams.indexOf(team)), result });
  return teams.map((team) => (chosen.includes(team) ? result : 'loss'));
}

/** Three rounds of points, with teams or none, ties, someone who joins or leaves, hidden totals or a concession. */
export function ownMatch(pick: Pick): Played {
  const count = 1 + pick(6);
  const shape = count === 1 ? 'solo' : oneOf(['alone', 'alone', 'teams', 'co-op'], pick);
  const teams = range(0, count - 1).map((seat) => ({ teams: seat % 2, 'co-op': 0 })[shape] ?? seat);
  const [lowest, isScored, ties] = [shape !== 'co-op' && pick(2) === 0, pick(6) > 0, oneOf(['draw', 'shared'], pick)];
  const definition = {
    version: 2,
    name: 'Test',
    players: [1, 12],
    wins: shape === 'co-op' ? 'together' : lowest ? 'lowest' : 'highest',
    ties,
    ...(isScored && {
      rounds: 3,
      fields: [{ id: 'points', name: 'Points', when: 'round' }],
      scores: [{ name: 'Points', points: 'points' }],
    }),
  };
  const players = teams.map((_, seat) => playerAt(seat));
  const start = { type: 'start', game: 'own', rulesVersion: RULES_VERSION, definitionId: 'test' };
  const match = begin(own, [{ ...start, players, definition, teams }]);
  const kinds = [shape, ...(isScored ? [] : ['unscored'])];
  const points = teams.map(() => 0);
  const stopsAfter = !isScored ? 0 : pick(5) === 0 ? 1 + pick(2) : 3;
  let [leaver, joiner] = [-1, -1];
  if (isScored && pick(3) === 0) submit(match, { type: 'hide-totals', hidden: true });
  for (const round of range(1, stopsAfter)) {
    if (round === 2 && shape === 'alone' && pick(3) === 0) {
      joiner = teams.length;
      points.push(pick(3));
      teams.push(joiner);
      submit(match, { type: 'join', player: playerAt(joiner), total: points[joiner] });
      kinds.push('joiner');
    }
    if (round === 2 && shape === 'alone' && count > 2 && pick(3) === 0) {
      leaver = pick(count);
      submit(match, { type: 'leave', seat: leaver, left: true });
      kinds.push('leaver');
    }
    for (const seat of [...teams.keys()].filter((each) => each !== leaver)) {
      const value = pick(3);
      submit(match, { type: 'enter', seat, field: 0, round, value });
      points[seat]! += value;
    }
    submit(match, { type: 'next' });
  }

  const totals = teams.map((team) => sum(points.filter((_, seat) => teams[seat] === team)));
  const stayed = totals.filter((_, seat) => seat !== leaver);
  const best = lowest ? Math.min(...stayed) : Math.max(...stayed);
  const leaders = new Set(teams.filter((_, seat) => seat !== leaver && totals[seat] === best));
  const top = leaders.size > 1 && ties === 'draw' ? 'draw' : 'win';
  const conceded = isScored && stopsAfter < 3;
  const isChosen = conceded || !isScored || new Set(teams).size === 1 || pick(6) === 0;
  const outcomes = isChosen ? declare(match, teams, pick) : teams.map((team) => (leaders.has(team) ? top : 'loss'));
  const truth = teams.map((team, seat) => ({
    name: NAMES[seat]!,
    team,
    outcome: outcomes[seat]!,
    score: isScored ? totals[seat]! : null,
    partial: seat === leaver || seat === joiner,
  }));
  return { match, truth, conceded, lowest, kinds };
}

/** A rulebook game that the players stop early, and whose result they may then change. */
async function rulebookMatch(id: string, pick: Pick): Promise<Played> {
  const [rules, driver] = [await findGame(id)!.rules(), await driverOf(id)];
  const match = playOn(begin(rules, driver.start()), driver, 1 + pick(1000), pick(6));
  while (rules.standing(match.state).status !== 'unfinished') match.undo();
  const { seats } = rules.standing(match.state);
  if (pick(2) === 0) declare(match, [...seats.keys()], pick);
  const outcomes = declare(match, [...seats.keys()], pick);
  const truth = seats.map(({ name }, team) => ({ name, team, outcome: outcomes[team]! }));
  return { match, truth, conceded: true, kinds: ['rulebook game'] };
}

/** What a reader of a headline takes each player's result to be. */
function read(headline: string, names: string[]): Outcome[] {
  const isNamed = (name: string) => headline.split(/, | & | and | /).includes(name);
  if (headline === 'Everyone wins') return names.map(() => 'win');
  if (headline === 'Draw') return names.map(() => 'draw');
  if (/^(Nobody wins|The game wins)$| loses$/.test(headline)) return names.map(() => 'loss');
  if (headline.startsWith('Everyone but ')) return names.map((name) => (isNamed(name) ? 'loss' : 'win'));
  assert.match(headline, names.filter(isNamed).length === 1 ? / wins$/ : / (win|draw)$/);
  return names.map((name) => (!isNamed(name) ? 'loss' : headline.endsWith(' draw') ? 'draw' : 'win'));
}

/** The texts in what a component returns. */
function textsIn(node: any): string[] {
  if (Array.isArray(node)) return node.flatMap(textsIn);
  return typeof node === 'string' ? [node] : node?.props ? textsIn(node.props.children) : [];
}

const outcomeIn = ({ wins, draws, losses }: any) => 'win'.repeat(wins) + 'draw'.repeat(draws) + 'loss'.repeat(losses);

function check({ match, truth, conceded, lowest }: Played) {
  const game = findGame(match.rules.id)!;
  const stored = repairSummary(JSON.parse(JSON.stringify(summaryOf(match, 'm', false))));
  const summary = seated(stored, playersFrom(new Map(), new Map(), [stored]));
  const [names, outcomes] = [truth.map(({ name }) => name), truth.map(({ outcome }) => outcome)];
  const teams = [...new Set(truth.map(({ team }) => team))];
  const hasScores = truth[0]!.score !== undefined;

  const standing = match.rules.standing(match.state);
  const headline = verdict(standing);
  assert.deepEqual(read(headline, names), outcomes, `the result screen says “${headline}”`);
  assert.equal(ranking(standing).length, teams.length, 'a row for each side');
  assert.ok(textsIn(MatchRow({ summary, to: 'history' })).includes(headline), 'History’s row');
  const lines = resultText(summary).split('\n');
  assert.deepEqual([lines[0]!.endsWith(headline), lines.length], [true, teams.length + 2], 'the shared text');

  const counted = countedOnce([summary]);
  const tallies = playerResults(counted);
  assert.deepEqual(
    names.map((name) => outcomeIn(tallies.find((tally) => tally.name === name))),
    outcomes,
    'Statistics',
  );
  for (const one of truth) {
    const { playerId } = summary.seats[truth.indexOf(one)]!;
    const [rivals, partners] = [headToHead(counted, playerId), withPartners(counted, playerId)];
    for (const other of truth.filter((each) => each !== one)) {
      const [rival, partner] = [rivals, partners].map((list) => list.find(({ name }) => name === other.name));
      const isPartner = one.team === other.team;
      assert.equal(partner && outcomeIn(partner), isPartner ? one.outcome : undefined, 'partners');
      if (isPartner || (one.outcome === 'win' && other.outcome === 'win')) assert.equal(rival, undefined, 'not rivals');
      else if (one.outcome !== 'loss') assert.equal(outcomeIn(rival), other.outcome === 'loss' ? 'win' : 'draw');
      else if (other.outcome !== 'loss') assert.equal(outcomeIn(rival), 'loss', 'head to head');
    }
  }
  const whole = conceded ? [] : truth.flatMap(({ score, partial }) => (partial ? [] : (score ?? [])));
  const best = whole.length === 0 ? undefined : lowest ? Math.min(...whole) : Math.max(...whole);
  assert.equal(bestScore(counted, (each) => bestIn(game, each))?.score, best, 'the best score');

  const csv = Papa.parse<any>(historyCsv([summary]).trim(), { header: true }).data;
  assert.deepEqual(
    csv.map((row) => [row.Player, row.Result.toLowerCase(), row.Partial === 'Yes', hasScores && row.Score, row.Team]),
    truth.map(({ name, outcome, partial = false, score, team }) => [
      name,
      outcome,
      partial,
      hasScores && String(score ?? ''),
      teams.length < truth.length ? String(teams.indexOf(team) + 1) : '',
    ]),
    'the CSV',
  );

  const link = new URL(bgStatsLink(game, summary, { startSeat: null, endedAt: 0 }));
  const { players } = JSON.parse(link.searchParams.get('data')!);
  const hasRivalTeams = teams.length > 1 && teams.length < truth.length;
  assert.deepEqual(
    players.map(({ name, winner, score, team }: any) => [name, winner, hasScores && score, team]),
    truth.map(({ name, outcome, score, team }) => [
      name,
      outcome === 'win',
      hasScores && (score ?? undefined),
      hasRivalTeams ? `Team ${teams.indexOf(team) + 1}` : undefined,
    ]),
    'the BG Stats link',
  );

  if (!hasScores) return;
  const { series } = plotOf(match.rules, stepsOf(match.timeline.peek()));
  const finals = teams.flatMap((team) => truth.find((each) => each.team === team)!.score ?? []);
  assert.deepEqual(
    series.map(({ scores }) => scores.at(-1)),
    finals,
    'the chart',
  );
}

const KINDS = ['solo', 'teams', 'co-op', 'joiner', 'leaver', 'unscored', 'rulebook game', 'shared win', 'draw', 'lost'];

export const laws = {
  async 'A result says who won'(seed: number) {
    const pick = picker(seed * 7919);
    const counts = Object.fromEntries(KINDS.map((kind) => [kind, 0]));
    const matches = range(1, 6).map(() => ownMatch(pick));
    matches.push(await rulebookMatch(oneOf(['tag-team', 'tag-raid', 'the-raid'], pick), pick));
    for (const played of matches) {
      check(played);
      const sides = (outcome: Outcome) =>
        new Set(played.truth.filter((each) => each.outcome === outcome).map(({ team }) => team)).size;
      const result = sides('win') > 1 ? 'shared win' : sides('draw') > 0 ? 'draw' : sides('win') === 0 ? 'lost' : 'won';
      for (const kind of [...played.kinds, result]) counts[kind] = (counts[kind] ?? 0) + 1;
    }
    return counts;
  },
};
