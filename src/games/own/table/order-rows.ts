// The order of going out as a list that players can rearrange, with a row for each side that is out.
import * as v from 'valibot';
import { at, update } from '../../../../machines/kit/lists';
import type { View } from '../../../../machines/own';

/** `seat` is its side's first. `isTogether` says that it went out with the row above. */
export const Row = v.object({ seat: v.number(), isTogether: v.boolean() });
export type Row = v.InferOutput<typeof Row>;

/** A team is out when its last player is. */
export function rowsOf({ sides, seats, order }: View): Row[] {
  const out = sides
    .filter((side) => side.every((seat) => at(seats, seat).isOut))
    .map((side) => ({
      seat: at(side, 0),
      group: order.findLastIndex((each) => each.some((seat) => side.includes(seat))),
    }))
    .toSorted((a, b) => a.group - b.group);
  return out.map(({ seat, group }, place) => ({ seat, isTogether: out[place - 1]?.group === group }));
}

/** The rows as an `order` event has them. A player whose partner is still in has no place yet, and comes first. */
export function groupsOf({ sides, order }: View, rows: readonly Row[]): number[][] {
  const groups: number[][] = [];
  for (const { seat, isTogether } of rows) {
    const side = sides.find((each) => each.includes(seat)) ?? [];
    groups.push([...((isTogether && groups.pop()) || []), ...side]);
  }
  const others = order.flat().filter((seat) => !groups.flat().includes(seat));
  return [...others.map((seat) => [seat]), ...groups];
}

/** Two sides change places. The links between the rows stay where they are. */
export function swapped(rows: readonly Row[], one: number, other: number): Row[] {
  return rows.map((row, place) => ({
    ...row,
    seat: at(rows, place === one ? other : place === other ? one : place).seat,
  }));
}

export function toggled(rows: readonly Row[], place: number): Row[] {
  return update(rows, place, (row) => ({ ...row, isTogether: !row.isTogether }));
}
