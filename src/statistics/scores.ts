// The best and average scores of one game, and the average of each line of its sheet.
import type { Seat, Variant } from '../../machines/kit/standing';
import type { Summary } from '../storage/rows';
import { entryIn, isRated, leadsSide, resultOf } from './statistics';

type BestIn = (match: Summary) => Variant['best'];

export interface Mean {
  total: number;
  count: number;
}

export function meanOf({ total, count }: Mean): number | undefined {
  return count > 0 ? total / count : undefined;
}

const noMean = (): Mean => ({ total: 0, count: 0 });

function add(mean: Mean, figure: number): void {
  mean.total += figure;
  mean.count++;
}

/** What one side scored in a whole match. */
export interface Score {
  readonly score: number;
  readonly match: Summary;
  /** The number of the side's first seat. */
  readonly seat: number;
  readonly members: readonly Seat[];
  readonly hasWon: boolean;
}

export interface Scores {
  readonly best: NonNullable<Variant['best']>;
  /** Oldest first, and within a match in order of rank. */
  readonly all: readonly Score[];
}

function scoresIn(match: Summary): Score[] {
  const scores: Score[] = [];
  for (const [seat, first] of match.seats.entries()) {
    const { team, score } = first;
    if (score === null || !leadsSide(first, match.seats)) continue;
    const members = team === undefined ? [first] : match.seats.filter((other) => other.team === team);
    if (members.some(({ partial }) => partial)) continue;
    scores.push({ score, match, seat, members, hasWon: resultOf(match, first) === 'win' });
  }
  return scores.toSorted((a, b) => (a.members[0]?.rank ?? 0) - (b.members[0]?.rank ?? 0));
}

/**
 * Which score wins. A match that was played here has the game's rules as they are now, so the latest decides. Each past play
 * has its own setting, so among those the commoner decides, and one odd play doesn't hide all the others.
 */
function bestOf(matches: readonly Summary[], bestIn: BestIn): Variant['best'] {
  const playedHere = matches.find((match) => !match.past && bestIn(match));
  if (playedHere) return bestIn(playedHere);
  const settings = matches.flatMap((match) => bestIn(match) ?? []);
  const lead = 2 * settings.filter((best) => best === 'highest').length - settings.length;
  return lead === 0 ? (settings[0] ?? null) : lead > 0 ? 'highest' : 'lowest';
}

/**
 * The scores of the sides that played a whole match to its end. `matches` are of one game and latest first. Those that
 * were won another way than the game now is are left out.
 */
export function wholeScores(matches: readonly Summary[], bestIn: BestIn): Scores | undefined {
  const scored = matches.filter((match) => isRated(match) && match.seats.some(({ score }) => score !== null));
  const best = bestOf(scored, bestIn);
  const whole = scored.filter((match) => bestIn(match) === best && !match.cutShort && !match.early);
  const all = whole.toReversed().flatMap(scoresIn);
  return best && all.length > 0 ? { best, all } : undefined;
}

export interface ScoreFigures {
  /** Whoever made the score first keeps it, and within one match the side that won the tiebreak. */
  readonly record: Score;
  readonly mean: Mean;
  readonly winning: Mean;
}

export function scoreFigures({ best, all }: Scores): ScoreFigures | undefined {
  let [record] = all;
  if (!record) return undefined;
  const [mean, winning] = [noMean(), noMean()];
  for (const each of all) {
    if (best === 'lowest' ? each.score < record.score : each.score > record.score) record = each;
    add(mean, each.score);
    if (each.hasWon) add(winning, each.score);
  }
  return { record, mean, winning };
}

/** By player's id. Each has their side's score. */
export function scoresByPlayer({ best, all }: Scores): Map<string, Scores> {
  const players = new Map<string, Scores & { all: Score[] }>();
  for (const score of all)
    for (const { playerId } of score.members) entryIn(players, playerId, () => ({ best, all: [] })).all.push(score);
  return players;
}

export interface LineMeans {
  readonly label: string;
  readonly mean: Mean;
  readonly winning: Mean;
}

/** In the order of the latest sheet. A blank is left out, and lines of one sheet that share a label are added together. */
export function lineMeans({ all }: Scores): LineMeans[] {
  const lines = new Map<string, LineMeans>();
  for (const { match, seat, hasWon } of all.toReversed()) {
    if (!match.lines) continue;
    const own = new Map<LineMeans, number>();
    for (const { label, scores } of match.lines) {
      const line = entryIn(lines, label, () => ({ label, mean: noMean(), winning: noMean() }));
      const points = scores[seat] ?? null;
      if (points !== null) own.set(line, (own.get(line) ?? 0) + points);
    }
    for (const [{ mean, winning }, points] of own) {
      add(mean, points);
      if (hasWon) add(winning, points);
    }
  }
  return [...lines.values()].filter(({ mean }) => mean.count > 0);
}

/**
 * The scores of each different sheet, the latest first. Two sheets are one where either has every line of the other, as
 * when a match had fewer rounds.
 */
export function scoresBySheet({ best, all }: Scores): Scores[] {
  const sheets: { labels: Set<string>; all: Score[] }[] = [];
  for (const score of all.toReversed()) {
    if (!score.match.lines?.length) continue;
    const labels = new Set(score.match.lines.map(({ label }) => label));
    const hasAll = (a: Set<string>, b: Set<string>): boolean => [...b].every((label) => a.has(label));
    const sheet = sheets.find((each) => hasAll(each.labels, labels) || hasAll(labels, each.labels));
    if (!sheet) sheets.push({ labels, all: [score] });
    else {
      sheet.all.push(score);
      if (labels.size > sheet.labels.size) sheet.labels = labels;
    }
  }
  return sheets.map((sheet) => ({ best, all: sheet.all.toReversed() }));
}
