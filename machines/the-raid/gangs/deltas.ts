import * as v from 'valibot';
import { Integer, Name } from '../../kit/events';
import { sum } from '../../kit/lists';
import { Seat } from '../battle/fighters';
import { Characteristic, LISTS, Mark, RANKS } from './fighter';

/** An amount that a battle adds to something of a gang's. */
export const Delta = v.object({
  /** The fighter's. Without it, the amount is the gang's. */
  id: v.optional(Name),
  /** Nothing reads `prices`, as an outcome's other figures tell an item's price. */
  field: v.picklist([
    'credits',
    'stash',
    'prices',
    'xp',
    'cost',
    'captor',
    ...Characteristic.options,
    ...LISTS,
    ...RANKS,
    ...Mark.options,
  ]),
  /** The entry of a list, or the id of the captor's gang. */
  name: v.optional(Name),
  /** For a list, the number of copies. For a rank or a mark, 1 gives it and −1 takes it away. */
  by: Integer,
});
export type Delta = v.InferOutput<typeof Delta>;

/** The same, with the seat of the gang that it is for. */
export const SeatDelta = v.object({ ...Delta.entries, seat: Seat });
export type SeatDelta = v.InferOutput<typeof SeatDelta>;

export function amountIn(deltas: readonly SeatDelta[], { seat, id, field }: Omit<SeatDelta, 'by'>): number {
  return sum(deltas.map((each) => (each.seat === seat && each.id === id && each.field === field ? each.by : 0)));
}

/** How many copies a list has of each name. */
export function tally(names: readonly string[]): Map<string, number> {
  const copies = new Map<string, number>();
  for (const name of names) copies.set(name, (copies.get(name) ?? 0) + 1);
  return copies;
}
