// Who is at the table, on which side, and whose turn it is.
import { at, range } from '../kit/lists';
import { sidesOf } from '../kit/standing';
import type { Context, Seat } from './context';

export { sidesOf };

export function sideOf(seats: readonly Seat[], seat: number): number[] {
  return [...seats.keys()].filter((other) => at(seats, other).team === at(seats, seat).team);
}

/** The seat that holds a figure. One that a team shares is held by its first seat. */
export function holderOf(seats: readonly Seat[], seat: number, { shared }: { readonly shared: boolean }): number {
  return shared ? at(sideOf(seats, seat), 0) : seat;
}

/** The seat that scores what a team shares: its first that is present, or else its first. */
export function scorerOf(seats: readonly Seat[], seat: number, present: readonly boolean[]): number {
  const side = sideOf(seats, seat);
  return side.find((each) => present[each]) ?? at(side, 0);
}

export function playsRound({ joined, left }: Pick<Seat, 'joined' | 'left'>, round: number): boolean {
  return round >= (joined?.round ?? 0) && round <= (left ?? round);
}

/** A player who left during a round can still be given its figures, which makes it count for them. */
export function mayWrite(seat: Pick<Seat, 'joined' | 'left' | 'leftIn'>, round: number): boolean {
  return playsRound(seat, round) || round === seat.leftIn;
}

export function isOut({ tally }: Context, seat: number): boolean {
  return tally.out.some((each) => each.seat === seat);
}

/** The seats that are still in, clockwise from one, or back from it. That seat itself comes first. */
export function seatsFrom(context: Context, seat: number, way: 1 | -1 = 1): number[] {
  const { length } = context.seats;
  return range(0, length - 1)
    .map((place) => (seat + way * place + length) % length)
    .filter((each) => !isOut(context, each));
}

export function activeSeat({ first, turn, seats }: Context): number {
  return (first + turn) % seats.length;
}

/** The first turn from `from` on that belongs to a player who is still in. */
export function turnFrom(context: Context, from: number): number | undefined {
  return range(from, context.seats.length - 1).find((turn) => !isOut(context, activeSeat({ ...context, turn })));
}

/** Who goes first in the round after one that `first` began. */
export function nextFirst(context: Context, round: number, first: number): number {
  const { starter, passes, fields } = context.game.definition;
  const field = fields.findIndex(({ id }) => id === starter);
  const holder = context.tally.sheets.findIndex((sheet) => sheet.fields[field]?.[round]);
  if (holder >= 0) return holder;
  return passes ? (seatsFrom(context, first + 1)[0] ?? first) : first;
}

/** Whether every side is out, or only one is left in a game that the last one standing wins. */
export function isDecided(context: Context): boolean {
  const sides = sidesOf(context.seats);
  const left = sides.filter((side) => side.some((seat) => !isOut(context, seat))).length;
  return left === 0 || (context.game.definition.wins === 'last-standing' && left === 1 && sides.length > 1);
}
