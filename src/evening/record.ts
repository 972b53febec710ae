// An evening is a series or a tournament. Its record says who plays and which matches belong to it, and holds no score.
import * as v from 'valibot';
import { Name, Player, Whole } from '../../machines/kit/events';
import { sidesIn } from '../../machines/kit/standing';
import { originOf } from '../players/people';
import { records } from '../records/store';
import { APP, Time, type Summary } from '../storage/rows';

export const ENTRANTS = { fewest: 3, most: 12 } as const;

export const Format = v.picklist(['series', 'round-robin', 'knockout']);
export type Format = v.InferOutput<typeof Format>;

export const SERIES_LENGTHS = [3, 5, 7] as const;

export const BestOf = v.picklist([1, ...SERIES_LENGTHS]);
export type BestOf = v.InferOutput<typeof BestOf>;

/** Two entrants by their places in `entrants`, or one with a bye. */
const Pair = v.tuple([Whole, v.nullable(Whole)]);
export type Pair = v.InferOutput<typeof Pair>;

const Fields = v.object({
  game: Name,
  /** The id of one of the game's variants. */
  variant: v.optional(Name),
  /** The title of the game. */
  name: Name,
  format: Format,
  /** How many matches each pairing is the best of. */
  bestOf: BestOf,
  startedAt: Time,
  /** The players of each entrant. Only a team in a series has several. */
  entrants: v.pipe(v.array(v.pipe(v.array(Player), v.nonEmpty())), v.minLength(2), v.maxLength(ENTRANTS.most)),
  /** The draw: every round of a round robin, and otherwise the first. */
  rounds: v.pipe(v.array(v.pipe(v.array(Pair), v.maxLength(ENTRANTS.most))), v.nonEmpty(), v.maxLength(ENTRANTS.most)),
  /** By each match's origin, so that two phones' matches merge. Who sits in a match says which pairing it is. */
  matches: v.record(v.string(), v.object({ id: Name, order: Whole, at: Time })),
  /** The entrants who have left, by their places, each with a number that is higher for a later leaver. */
  left: v.record(v.string(), Whole),
  /** The players stopped before the last match. */
  ended: v.optional(v.boolean()),
});
export type Evening = v.InferOutput<typeof Fields>;

/** Whether every two entrants meet once in a round robin, and any other draw has each once and halves down to a final. */
function hasSoundDraw({ format, entrants: { length }, rounds }: Evening): boolean {
  const drawnIn = (round: readonly Pair[]): number[] => round.flat().filter((entrant) => entrant !== null);
  const isSound = (drawn: number[]): boolean =>
    new Set(drawn).size === drawn.length && drawn.every((each) => each < length);
  if (!rounds.map(drawnIn).every(isSound)) return false;
  const pairs = rounds.flat();
  if (format !== 'round-robin')
    return rounds.length === 1 && drawnIn(pairs).length === length && Number.isInteger(Math.log2(pairs.length));
  const met = new Set(pairs.flatMap(([a, b]) => (b === null ? [] : `${Math.min(a, b)} ${Math.max(a, b)}`)));
  return met.size === pairs.length && met.size === (length * (length - 1)) / 2;
}

export const Evening = v.pipe(Fields, v.check(hasSoundDraw));

export const evenings = records(APP, 'evening', {
  schema: Evening,
  lastUsed: ['matches', 'left'],
  partOf: ({ matches }) => Object.keys(matches),
});

export function eveningRoute(id: string): string {
  return `#/evening/${encodeURIComponent(id)}`;
}

export function changeEvening(id: string, change: (evening: Evening) => Partial<Evening>): void {
  evenings.update(id, (evening) => evening && { ...evening, ...change(evening) });
}

/** The evening's matches with one more. It takes the summary as it is stored. */
export function withMatch({ matches }: Pick<Evening, 'matches'>, summary: Summary): Pick<Evening, 'matches'> {
  const order = Math.max(-1, ...Object.values(matches).map((match) => match.order)) + 1;
  return { matches: { ...matches, [originOf(summary)]: { id: summary.id, order, at: summary.startedAt } } };
}

/** Those who have left, with one more or one fewer. */
export function withLeaver({ left }: Evening, entrant: number, hasLeft: boolean): Pick<Evening, 'left'> {
  const { [entrant]: _, ...others } = left;
  return { left: hasLeft ? { ...others, [entrant]: Math.max(-1, ...Object.values(others)) + 1 } : others };
}

/** The series that a two-sided match is the first of. */
export function seriesFrom(summary: Summary, name: string, bestOf: BestOf): Evening {
  const { game, variant, startedAt } = summary;
  return {
    game,
    ...(variant && { variant: variant.id }),
    name,
    format: 'series',
    bestOf,
    startedAt,
    entrants: sidesIn(summary).map(({ members }) => members.map((seat) => ({ id: seat.playerId, name: seat.name }))),
    rounds: [[[0, 1]]],
    ...withMatch({ matches: {} }, summary),
    left: {},
  };
}
