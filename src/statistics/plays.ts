// How much was played: in all, of each game, at each place and by each player.
import type { Outcome } from '../../machines/kit/standing';
import { isGuest } from '../players/profiles';
import type { Summary } from '../storage/rows';
import { addResult, chanceIn, entryIn, isOf, noResults, quantityOf, resultOf, type Results } from './statistics';

export interface Volume {
  plays: number;
  minutes: number;
  /** How many of the plays have a length. */
  timed: number;
}

const noVolume = (): Volume => ({ plays: 0, minutes: 0, timed: 0 });

/** A length is that of all the plays that the match stands for. */
function addPlays(volume: Volume, match: Summary): void {
  const [quantity, { minutes }] = [quantityOf(match), match];
  volume.plays += quantity;
  if (minutes === undefined) return;
  volume.minutes += minutes;
  volume.timed += quantity;
}

export function volumeOf(matches: readonly Summary[]): Volume {
  const volume = noVolume();
  for (const match of matches) addPlays(volume, match);
  return volume;
}

/** The median length of one play. Of two middle matches it is the shorter. */
export function medianMinutes(matches: readonly Summary[]): number | undefined {
  const timed = matches.filter(({ minutes }) => minutes !== undefined);
  const lengths = Float64Array.from(timed, (match) => Math.round((match.minutes ?? 0) / quantityOf(match)));
  return lengths.toSorted()[(lengths.length - 1) >> 1];
}

/** A game's id, or `<game>/<variant>`. */
export function gameOf({ game, variant }: Summary): string {
  return variant ? `${game}/${variant.id}` : game;
}

/** Places that differ only in letter case are one. It is empty for a match with no place. */
export function placeOf({ place = '' }: Summary): string {
  return place.trim().toLowerCase();
}

/** The matches of one game, or at one place. */
export interface Group<M = Summary> extends Volume {
  readonly id: string;
  readonly latest: M;
}

/** Most played first, and of those that are level the one that was played last. `matches` are latest first. */
export function mostPlayed<M extends Summary>(matches: readonly M[], idOf: (match: M) => string): Group<M>[] {
  const groups = new Map<string, Group<M>>();
  for (const match of matches) {
    const id = idOf(match);
    if (!id) continue;
    const group = entryIn(groups, id, () => ({ id, latest: match, ...noVolume() }));
    addPlays(group, match);
  }
  return [...groups.values()].toSorted((a, b) => b.plays - a.plays);
}

export interface PlayerFigures extends Volume {
  readonly id: string;
  /** In matches with another side to beat. */
  readonly versus: Results;
  /** In co-operative and solo matches. */
  readonly together: Results;
  /** Wins in a row: the most, and those up to the latest result. A match with no result doesn't break them. */
  longest: number;
  current: number;
}

export function noFigures(id: string): PlayerFigures {
  return { id, ...noVolume(), versus: noResults(), together: noResults(), longest: 0, current: 0 };
}

function addOutcome(figures: PlayerFigures, outcome: Outcome, chance: number | undefined): void {
  addResult(chance === undefined ? figures.together : figures.versus, outcome, chance);
  figures.current = outcome === 'win' ? figures.current + 1 : 0;
  figures.longest = Math.max(figures.longest, figures.current);
}

/** By id, for every named player or for the one that is given. `matches` are latest first. */
export function playerFigures(matches: readonly Summary[], player = ''): Map<string, PlayerFigures> {
  const players = new Map<string, PlayerFigures>();
  for (const match of matches.toReversed()) {
    const chance = chanceIn(match);
    for (const seat of match.seats) {
      if (!isOf(player, seat) || isGuest(seat.playerId)) continue;
      const figures = entryIn(players, seat.playerId, () => noFigures(seat.playerId));
      const outcome = resultOf(match, seat);
      addPlays(figures, match);
      if (outcome) addOutcome(figures, outcome, chance);
    }
  }
  return players;
}
