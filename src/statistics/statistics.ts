import { outcomeOf, sidesIn, type Outcome, type Seat, type Side, type Variant } from '../../machines/kit/standing';
import type { Summary } from '../storage/rows';
import type { SeatedMatch } from '../players/people';
import { isGuest } from '../players/profiles';

const COLUMNS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** The results of one player, tag or pairing. */
export interface Tally extends Record<(typeof COLUMNS)[Outcome], number> {
  readonly name: string;
}

/** Whether a match belongs in statistics. */
export function counts({ status, sample, deleted, seats }: Summary): boolean {
  return status === 'finished' && !sample && !deleted && seats.some(({ rank }) => rank !== null);
}

/** The matches that count. Copies that diverged are one match, and the one with the longest log stands for it. */
export function countedOnce(matches: readonly SeatedMatch[]): SeatedMatch[] {
  // For logs of equal length any order will do, as long as every phone uses the same one.
  const sorted = matches.filter(counts).toSorted((a, b) => a.head - b.head || a.updatedAt - b.updatedAt);
  return [...new Map(sorted.map((match) => [match.origin, match])).values()];
}

export function played({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}

/** Adds results up by name: most wins first, then fewest losses. */
function tallied(results: readonly (readonly [name: string, outcome: Outcome | null])[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [name, outcome] of results) {
    if (!outcome) continue;
    const tally = tallies.get(name) ?? { name, wins: 0, draws: 0, losses: 0 };
    tally[COLUMNS[outcome]]++;
    tallies.set(name, tally);
  }
  return [...tallies.values()].toSorted(
    (a, b) => b.wins - a.wins || a.losses - b.losses || a.name.localeCompare(b.name),
  );
}

/** Each seat's result, counted under every name that `namesOf` gives it. */
export function tallyBy(matches: readonly Summary[], namesOf: (seat: Seat) => readonly string[]): Tally[] {
  return tallied(
    matches.flatMap((match) =>
      match.seats.flatMap((seat) => namesOf(seat).map((name) => [name, outcomeOf(match.seats, seat)] as const)),
    ),
  );
}

export const byPlayer = ({ playerId, name }: Seat): string[] => (isGuest(playerId) ? [] : [name]);
export const byTag = ({ tags }: Seat): string[] => [...new Set(tags)];
/** A seat's tags as one name, in whichever order they were picked. */
export const byTeam = ({ tags }: Seat): string[] => (tags.length > 1 ? [tags.toSorted().join(' & ')] : []);

const arePartners = (a: Seat, b: Seat): boolean => a.team !== undefined && a.team === b.team;

/** A player's results with or against each other named player, most often met first. */
function meetings(
  matches: readonly Summary[],
  player: string,
  resultOf: (own: Seat, other: Seat, seats: readonly Seat[]) => Outcome | null,
): Tally[] {
  const results = matches.flatMap(({ seats }) => {
    const named = seats.filter(({ playerId }) => !isGuest(playerId));
    const own = named.find(({ name }) => name === player);
    return named.flatMap((other) => (own && other !== own ? [[other.name, resultOf(own, other, seats)] as const] : []));
  });
  return tallied(results).toSorted((a, b) => played(b) - played(a));
}

/**
 * A player's results against each opponent. The better rank wins, whoever won the match, and equal ranks draw. Partners
 * aren't opponents, and nor are two who shared a win, or who were level in a match that everyone lost.
 */
export function headToHead(matches: readonly Summary[], player: string): Tally[] {
  return meetings(matches, player, (own, other, seats) => {
    if (!own.rank || !other.rank || arePartners(own, other)) return null;
    if (own.rank !== other.rank) return own.rank < other.rank ? 'win' : 'loss';
    return outcomeOf(seats, own) === 'win' || seats.every(({ rank }) => rank !== 1) ? null : 'draw';
  });
}

/** A player's results in a team with each partner. */
export function withPartners(matches: readonly Summary[], player: string): Tally[] {
  return meetings(matches, player, (own, other, seats) => (arePartners(own, other) ? outcomeOf(seats, own) : null));
}

/** The median length. Of two middle matches it is the shorter. */
export function medianMinutes(matches: readonly Summary[]): number | undefined {
  const lengths = matches.flatMap(({ minutes }) => minutes ?? []);
  return lengths.toSorted((a, b) => a - b)[(lengths.length - 1) >> 1];
}

/** One game's matches, in a list for each of its variants, latest first. A game that has none gives one list. */
export function byVariant(matches: readonly Summary[]): Summary[][] {
  const latestFirst = matches.toSorted((a, b) => b.startedAt - a.startedAt);
  const ids = new Set(latestFirst.map(({ variant }) => variant?.id));
  return [...ids].map((id) => latestFirst.filter(({ variant }) => variant?.id === id));
}

export interface BestScore {
  readonly score: number;
  readonly side: Side;
  readonly match: Summary;
}

/**
 * The best score of a side that played a whole match to its end. `matches` are latest first, and only those count that
 * are won the way the latest scored one is. Whoever made the score first keeps it, and within one match the side
 * that won the tiebreak.
 */
export function bestScore(
  matches: readonly Summary[],
  bestIn: (match: Summary) => Variant['best'],
): BestScore | undefined {
  const best = matches.map(bestIn).find(Boolean);
  const scores = matches
    .filter((match) => bestIn(match) === best && !match.cutShort && !match.early)
    .toReversed()
    .flatMap((match) =>
      sidesIn(match)
        .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
        .flatMap((side) =>
          side.score === null || side.members.some(({ partial }) => partial) ? [] : { score: side.score, side, match },
        ),
    );
  return scores.toSorted((a, b) => (best === 'lowest' ? a.score - b.score : b.score - a.score))[0];
}
