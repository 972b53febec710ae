// The cells of a score sheet, and the order in which players fill them.
import * as v from 'valibot';
import { at, range } from '../../../../../machines/kit/lists';
import { compare, isEachRound, mayWrite, playsRound, type Field, type View } from '../../../../../machines/own';
import { usesOf } from './uses';

/** `round` is 0 for a field that is written once. */
export const Cell = v.object({ seat: v.number(), field: v.number(), round: v.number() });
export type Cell = v.InferOutput<typeof Cell>;

/** A player's place in a row, or a team's where it shares the field. One who isn't playing then has no cell. */
export interface Slot {
  readonly seats: readonly number[];
  readonly cell: Cell | undefined;
}

export const fieldOf = ({ definition }: View, { field }: Pick<Cell, 'field'>): Field => at(definition.fields, field);

export function valueAt({ seats }: View, { seat, field, round }: Cell): number | undefined {
  return seats[seat]?.fields[field]?.[round];
}

export function isSameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && !!b && a.seat === b.seat && a.field === b.field && a.round === b.round;
}

/** From left to right. Partners stand side by side. */
export function slotsOf(view: View, field: number, round: number): Slot[] {
  const writes = (seat: number): boolean =>
    round > 0
      ? playsRound(at(view.seats, seat), round)
      : at(view.seats, seat).left === null || valueAt(view, { seat, field, round }) !== undefined;
  // Once the round that a player left in is over, they have a cell in it for a figure that was missed.
  const isOver = round > 0 && (round <= view.ended || !isInPlay(view));
  const isCorrectable = (seat: number): boolean => isOver && mayWrite(at(view.seats, seat), round);
  const columns = fieldOf(view, { field }).shared ? view.sides : view.sides.flat().map((seat) => [seat]);
  return columns.map((seats) => {
    const seat = seats.find(writes) ?? seats.find(isCorrectable);
    return { seats, cell: seat === undefined ? undefined : { seat, field, round } };
  });
}

export function cellsOf(view: View, field: number, round: number): Cell[] {
  return slotsOf(view, field, round).flatMap(({ cell }) => cell ?? []);
}

export function isInPlay({ step }: View): boolean {
  return ['bidding', 'play', 'scoring', 'filling'].includes(step);
}

/** The fields that a round has on the sheet, bids first. With 0, those written once that can be written by now. */
export function fieldsOf(view: View, round: number): number[] {
  const written = (when: Field['when']): number[] =>
    view.definition.fields.flatMap((field, place) => (field.when === when ? place : []));
  if (round > 0) return [...written('bid'), ...written('round')];
  const isDue = ({ when }: Field, field: number): boolean =>
    when !== 'end' || !isInPlay(view) || view.seats.some(({ fields }) => 0 in at(fields, field));
  return view.definition.fields.flatMap((field, place) => (!isEachRound(field) && isDue(field, place) ? place : []));
}

/** The rounds on the sheet, from the top, and last of all 0. */
export function roundsOn(view: View): number[] {
  return [...range(1, view.definition.fields.some(isEachRound) ? view.round : 0), 0];
}

/** Undo, or a player's leaving, can take a cell off the sheet. */
export function isOnSheet(view: View, cell: Cell): boolean {
  return (
    cell.round <= view.round &&
    fieldsOf(view, cell.round).includes(cell.field) &&
    cellsOf(view, cell.field, cell.round).some((each) => isSameCell(each, cell))
  );
}

/** The figures that are written at one time: a round's bids, the rest of that round, or the final count. */
export interface Count {
  readonly round: number;
  readonly when: Field['when'];
}

export function countOf(view: View, cell: Cell): Count {
  return { round: cell.round, when: fieldOf(view, cell).when };
}

/** What the present step is for writing down. */
export function countDue({ step, round }: View): Count | undefined {
  if (step === 'bidding' || step === 'scoring') return { round, when: step === 'bidding' ? 'bid' : 'round' };
  return step === 'counting' ? { round: 0, when: 'end' } : undefined;
}

/** Whether a seat's side is level with another on its total, and on every tiebreak before this one. */
export function isLevel({ seats, definition }: View, seat: number, tiebreak = 0): boolean {
  const own = at(seats, seat);
  const merits = ({ total, breaks, isOut, victory }: typeof own): number[] => [
    definition.wins === 'last-standing' ? Number(isOut) : total,
    Number(victory !== null),
    ...breaks.slice(0, tiebreak),
  ];
  return (
    (own.isScored || definition.scores.length === 0) &&
    seats.some(
      (other) =>
        other.team !== own.team && merits(other).every((merit, place) => compare(merit, at(merits(own), place)) === 0),
    )
  );
}

/** A figure is needed only from those who played its round, and one that only breaks ties from those who are level. */
export function isNeeded(view: View, { seat, field, round }: Cell): boolean {
  if (round > 0 && !playsRound(at(view.seats, seat), round)) return false;
  const tiebreak = usesOf(view.definition).tiebreak[field];
  return tiebreak === undefined || isLevel(view, seat, tiebreak);
}

/** A held field is one question for the whole table, so any holder fills its row. */
export function isFilled(view: View, cell: Cell): boolean {
  const cells = fieldOf(view, cell).kind === 'held' ? cellsOf(view, cell.field, cell.round) : [cell];
  return cells.some((each) => valueAt(view, each) !== undefined);
}

export interface Order {
  /** All of one player's figures come before the next player's. */
  readonly byPlayer: boolean;
  /** Only these seats' figures are asked for. */
  readonly own?: readonly number[] | undefined;
}

export function isOwn(view: View, cell: Cell, own: readonly number[]): boolean {
  const { shared, kind } = fieldOf(view, cell);
  const isPartner = own.some((seat) => at(view.seats, cell.seat).team === view.seats[seat]?.team);
  return own.includes(cell.seat) || kind === 'held' || (shared && isPartner);
}

/** A count's cells in the order that they are asked for. Bids go in turn order, and what breaks ties comes last. */
export function cellsInOrder(view: View, { round, when }: Count, { byPlayer, own }: Order): Cell[] {
  // A player chooses which box to fill, so boxes have no order.
  if (when === 'turn' || when === 'any') return [];
  const { tiebreak } = usesOf(view.definition);
  const { length } = view.seats;
  const columns = view.sides.flat();
  const turn = ({ seat }: Cell): number =>
    when === 'bid' && round === view.round ? (seat - view.first + length) % length : columns.indexOf(seat);
  const stage = ({ field }: Cell): number => tiebreak[field] ?? -1;
  const player = (cell: Cell): number => (fieldOf(view, cell).kind === 'held' ? length : turn(cell));
  return fieldsOf(view, round)
    .filter((field) => fieldOf(view, { field }).when === when)
    .flatMap((field) => cellsOf(view, field, round))
    .filter((cell) => own === undefined || isOwn(view, cell, own))
    .toSorted(
      (a, b) => stage(a) - stage(b) || (byPlayer ? player(a) - player(b) : 0) || a.field - b.field || turn(a) - turn(b),
    );
}

/** The blank cells of a count that are still wanted, or only those that come after one. */
export function blanksOf(view: View, count: Count, order: Order, after?: Cell): Cell[] {
  const cells = cellsInOrder(view, count, order);
  const isPassed = (cell: Cell): boolean =>
    fieldOf(view, cell).kind === 'held' ? cell.field === after?.field : isSameCell(cell, after);
  return cells.slice(cells.findLastIndex(isPassed) + 1).filter((cell) => !isFilled(view, cell) && isNeeded(view, cell));
}

/** The cell that an arrow key leads to, if there is one. */
export function neighbour(view: View, cell: Cell, across: number, down: number): Cell | undefined {
  if (across !== 0) {
    const row = cellsOf(view, cell.field, cell.round);
    return row[row.findIndex((each) => isSameCell(each, cell)) + across];
  }
  const column = roundsOn(view).flatMap((round) =>
    fieldsOf(view, round).flatMap(
      (field) => slotsOf(view, field, round).find(({ seats }) => seats.includes(cell.seat))?.cell ?? [],
    ),
  );
  return column[column.findIndex(({ field, round }) => field === cell.field && round === cell.round) + down];
}

/** A range with more values than this gets the keypad. */
const MOST_KEYS = 31;

/** Every value that a cell expects, if there are few enough for a key each. */
export function keysFor(view: View, { seat, field, round }: Cell): number[] | undefined {
  const { min = null, max = null, step = 1 } = view.expected(round).ranges[field]?.[seat] ?? {};
  if (min === null || max === null || !Number.isInteger(min)) return undefined;
  const steps = Math.floor((max - min) / step);
  return steps >= 1 && steps < MOST_KEYS ? range(0, steps).map((each) => min + each * step) : undefined;
}
