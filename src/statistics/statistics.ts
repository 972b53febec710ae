// Which matches count, and their results added up.
import { outcomeOf, sidesOf, type Outcome, type Seat } from '../../machines/kit/standing';
import { compareCopies } from '../match/copies';
import type { SeatedMatch } from '../players/people';
import { isGuest } from '../players/profiles';
import type { Summary } from '../storage/rows';

const COLUMNS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

export interface Results extends Record<(typeof COLUMNS)[Outcome], number> {
  /** How many of these matches had another side to beat. */
  contests: number;
  /** How many wins chance predicts: the sum of those matches' `chanceIn`. */
  expected: number;
}

/** The results of one player, tag or pairing. */
export interface Tally extends Results {
  readonly name: string;
}

/** How many plays a match stands for. */
export function quantityOf({ past }: Summary): number {
  return past?.quantity ?? 1;
}

/** Whether a match belongs in statistics. A past play does even if nobody wrote down who played. */
export function counts(match: Summary): boolean {
  const { status, sample, deleted, seats, past } = match;
  if (status !== 'finished' || sample || deleted) return false;
  return past ? past.countsFor !== 'nothing' && quantityOf(match) > 0 : seats.some(({ rank }) => rank !== null);
}

/** The matches that count, in their order. Copies that diverged are one match, and the longest log stands for it. */
export function countedOnce(matches: readonly SeatedMatch[]): SeatedMatch[] {
  const byOrigin = new Map<string, SeatedMatch>();
  for (const match of matches.filter(counts)) {
    const other = byOrigin.get(match.origin);
    if (!other || compareCopies(match, other) > 0) byOrigin.set(match.origin, match);
  }
  return matches.filter((match) => byOrigin.get(match.origin) === match);
}

/** Whether a match's results and scores count, and not only its plays and time. */
export function isRated({ past }: Summary): boolean {
  return past?.countsFor !== 'plays';
}

/** A seat's outcome as win rates count it. A solo or co-operative play for a score is stored as a draw, and has none. */
export function resultOf(match: Summary, seat: Seat): Outcome | null {
  const outcome = isRated(match) ? outcomeOf(match.seats, seat) : null;
  return outcome === 'draw' && sidesOf(match.seats).length === 1 ? null : outcome;
}

/** Whether a seat is the first of its side, which stands for the side. */
export function leadsSide(seat: Seat, seats: readonly Seat[]): boolean {
  return seat.team === undefined || seats.find(({ team }) => team === seat.team) === seat;
}

/**
 * The chance that a side had of winning, were they all equal: the share of the sides that won. It is a quarter with one
 * winner among four. A co-operative or solo match has none, as there is no other side to compare with.
 */
export function chanceIn({ seats }: Summary): number | undefined {
  let [sides, winners] = [0, 0];
  for (const seat of seats) {
    if (!leadsSide(seat, seats)) continue;
    sides++;
    if (outcomeOf(seats, seat) === 'win') winners++;
  }
  return sides > 1 ? winners / sides : undefined;
}

export function noResults(): Results {
  return { wins: 0, draws: 0, losses: 0, contests: 0, expected: 0 };
}

export function addResult(results: Results, outcome: Outcome, chance: number | undefined): void {
  results[COLUMNS[outcome]]++;
  if (chance === undefined) return;
  results.contests++;
  results.expected += chance;
}

export function played({ wins, draws, losses }: Results): number {
  return wins + draws + losses;
}

export function winRate(results: Results): number | undefined {
  return played(results) > 0 ? results.wins / played(results) : undefined;
}

/** Nothing predicts a match against the game, so results that include one have no expected rate. */
export function expectedRate(results: Results): number | undefined {
  const { contests, expected } = results;
  return contests > 0 && contests === played(results) ? expected / contests : undefined;
}

/** The value under a key, which `make` gives it if it has none. */
export function entryIn<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Whether a seat is that of the player with this id. An empty id stands for anyone. */
export function isOf(player: string, { playerId }: Seat): boolean {
  return !player || playerId === player;
}

const arePartners = (a: Seat, b: Seat): boolean => a.team !== undefined && a.team === b.team;

function byRate(a: Tally, b: Tally): number {
  return (winRate(b) ?? 0) - (winRate(a) ?? 0) || played(b) - played(a) || a.name.localeCompare(b.name);
}

/** Each side's result, counted once under every name that `namesOf` gives any of its seats. The best rate comes first. */
export function tallyBy(matches: readonly Summary[], namesOf: (seat: Seat) => readonly string[], player = ''): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const match of matches) {
    const chance = chanceIn(match);
    const seats = match.seats.filter((seat) => isOf(player, seat));
    for (const seat of seats) {
      const outcome = leadsSide(seat, seats) && resultOf(match, seat);
      if (!outcome) continue;
      const names =
        seat.team === undefined
          ? namesOf(seat)
          : new Set(seats.filter((other) => arePartners(seat, other)).flatMap(namesOf));
      for (const name of names) {
        const tally = entryIn(tallies, name, () => ({ name, ...noResults() }));
        addResult(tally, outcome, chance);
      }
    }
  }
  return [...tallies.values()].toSorted(byRate);
}

export const byTag = ({ tags }: Seat): readonly string[] => (tags.length > 1 ? [...new Set(tags)] : tags);
/** A seat's tags as one name, in whichever order they were picked. */
export const byTeam = ({ tags }: Seat): string[] => (tags.length > 1 ? [tags.toSorted().join(' & ')] : []);

/**
 * The better rank wins, whoever won the match, and equal ranks draw. Partners aren't opponents, and nor are two who shared
 * a win, or who were level in a match that everyone lost. Two who lost a past play are level only for want of places or scores.
 */
function resultAgainst(match: Summary, own: Seat, other: Seat): Outcome | null {
  const outcome = resultOf(match, own);
  if (!outcome || !own.rank || !other.rank || own === other || arePartners(own, other)) return null;
  if (own.rank !== other.rank) return own.rank < other.rank ? 'win' : 'loss';
  if (outcome === 'loss' && match.past && (own.score === null || own.score !== other.score)) return null;
  return outcome === 'win' || match.seats.every(({ rank }) => rank !== 1) ? null : 'draw';
}

/** A player's results with or against each other named player, the best rate first. */
function meetings(
  matches: readonly Summary[],
  player: string,
  resultWith: (match: Summary, own: Seat, other: Seat) => Outcome | null,
): Tally[] {
  const met = new Map<string, Tally>();
  for (const match of matches) {
    const own = match.seats.find(({ playerId }) => playerId === player);
    if (!own) continue;
    for (const other of match.seats) {
      const { playerId: id, name } = other;
      const outcome = other !== own && !isGuest(id) && resultWith(match, own, other);
      if (outcome) entryIn(met, id, () => ({ name, ...noResults() }))[COLUMNS[outcome]]++;
    }
  }
  return [...met.values()].toSorted(byRate);
}

/** The results of the player with this id against each opponent. */
export function headToHead(matches: readonly Summary[], player: string): Tally[] {
  return meetings(matches, player, resultAgainst);
}

/** The results of the player with this id in a team with each partner. */
export function withPartners(matches: readonly Summary[], player: string): Tally[] {
  return meetings(matches, player, (match, own, other) => (arePartners(own, other) ? resultOf(match, own) : null));
}

/** Each tag's results against each other tag, by row and then column. With a `player`, the rows are theirs alone. */
export function tagGrid(matches: readonly Summary[], player = ''): Map<string, Map<string, Results>> {
  const grid = new Map<string, Map<string, Results>>();
  for (const match of matches) {
    for (const own of match.seats.filter((seat) => isOf(player, seat))) {
      for (const other of match.seats) {
        const outcome = resultAgainst(match, own, other);
        if (!outcome) continue;
        for (const tag of byTag(own)) {
          const row = entryIn(grid, tag, () => new Map<string, Results>());
          for (const rival of byTag(other)) if (rival !== tag) entryIn(row, rival, noResults)[COLUMNS[outcome]]++;
        }
      }
    }
  }
  return grid;
}
