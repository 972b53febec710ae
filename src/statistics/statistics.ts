import type { Seat, Standing } from '../../machines/kit/standing';
import type { Summary } from '../storage/rows';
import type { SeatedMatch } from '../players/people';
import { isGuest } from '../players/profiles';

export type Outcome = 'wins' | 'draws' | 'losses';

/** The results of one player, tag or pairing. */
export interface Tally extends Record<Outcome, number> {
  readonly name: string;
}

/** Whether a match belongs in statistics. */
export function counts({ status, sample, deleted, seats }: Summary): boolean {
  return status === 'finished' && !sample && !deleted && seats.some(({ rank }) => rank === 1);
}

/** The matches that count. Copies that diverged are one match, and the one with the longest log stands for it. */
export function countedOnce(matches: readonly SeatedMatch[]): SeatedMatch[] {
  // For logs of equal length any order will do, as long as every phone uses the same one.
  const sorted = matches.filter(counts).toSorted((a, b) => a.head - b.head || a.updatedAt - b.updatedAt);
  return [...new Map(sorted.map((match) => [match.origin, match])).values()];
}

/** In a finished match, first place alone is a win, a shared first place a draw, and any other place a loss. */
export function outcomeOf({ rank }: Seat, { seats }: Standing): Outcome {
  if (rank !== 1) return 'losses';
  return seats.filter((seat) => seat.rank === 1).length > 1 ? 'draws' : 'wins';
}

export function played({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}

/** Adds results up by name: most wins first, then fewest losses. */
function tallied(results: readonly (readonly [name: string, outcome: Outcome])[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [name, outcome] of results) {
    const tally = tallies.get(name) ?? { name, wins: 0, draws: 0, losses: 0 };
    tally[outcome]++;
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
      match.seats.flatMap((seat) => namesOf(seat).map((name) => [name, outcomeOf(seat, match)] as const)),
    ),
  );
}

export const byPlayer = ({ playerId, name }: Seat): string[] => (isGuest(playerId) ? [] : [name]);
export const byTag = ({ tags }: Seat): string[] => [...new Set(tags)];
/** A seat's tags as one name, in whichever order they were picked. */
export const byTeam = ({ tags }: Seat): string[] => (tags.length > 1 ? [tags.toSorted().join(' & ')] : []);

/** A player's results against each opponent. The better rank wins, whoever won the match; equal ranks draw. */
export function headToHead(matches: readonly Summary[], player: string): Tally[] {
  const results = matches.flatMap(({ seats }) => {
    const named = seats.filter(({ playerId }) => !isGuest(playerId));
    const own = named.find(({ name }) => name === player);
    return named.flatMap(({ name, rank }) => {
      if (!own?.rank || !rank || name === player) return [];
      return [[name, own.rank < rank ? 'wins' : own.rank > rank ? 'losses' : 'draws'] as const];
    });
  });
  return tallied(results).toSorted((a, b) => played(b) - played(a));
}

/** How long a match was played for. Where its summary doesn't say, it is the time from its first entry to its last. */
export function minutesOf({ minutes, startedAt, updatedAt }: Summary): number {
  return minutes ?? Math.max(0, Math.round((updatedAt - startedAt) / 60_000));
}

/** The median length. Of two middle matches it is the shorter. */
export function medianMinutes(matches: readonly Summary[]): number | undefined {
  return matches.map(minutesOf).toSorted((a, b) => a - b)[(matches.length - 1) >> 1];
}

/** One game's matches, in a list for each of its variants, latest first. A game that has none gives one list. */
export function byVariant(matches: readonly Summary[]): Summary[][] {
  const latestFirst = matches.toSorted((a, b) => b.startedAt - a.startedAt);
  const ids = new Set(latestFirst.map(({ variant }) => variant?.id));
  return [...ids].map((id) => latestFirst.filter(({ variant }) => variant?.id === id));
}

/** The seat with the best score, among the matches that are won the way the first is. */
export function bestScore(matches: readonly Summary[]): Seat | undefined {
  const best = matches[0]?.variant?.best;
  const seats = matches.filter(({ variant }) => best && variant?.best === best).flatMap((match) => match.seats);
  return seats.toSorted((a, b) => (best === 'lowest' ? a.score - b.score : b.score - a.score))[0];
}
