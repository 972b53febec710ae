// Different figures that were typed into one cell on several phones, each without seeing the other.
import { ascending, at } from '../kit/lists';
import type { Context } from './context';
import type { Event, EventOf } from './events';
import { holderOf } from './seats';

export type Cell = Pick<EventOf<'enter'>, 'seat' | 'field' | 'round'>;

/** A field that one player holds is one cell for the whole table, and its figure is the holder's seat. */
export interface Dispute {
  readonly cell: Cell;
  /** In ascending order. The sheet has the one that arrived last, or is blank if that one made it so. */
  readonly figures: readonly number[];
}

function isSameCell({ game, seats }: Context, a: Cell, b: Cell): boolean {
  const field = at(game.definition.fields, a.field);
  const isSameSeat = field.kind === 'held' || holderOf(seats, a.seat, field) === holderOf(seats, b.seat, field);
  return a.field === b.field && a.round === b.round && isSameSeat;
}

/** The figure that the sheet has in a cell, or none. */
function writtenIn({ game, seats, tally: { sheets } }: Context, { seat, field, round }: Cell): number[] {
  const written = at(game.definition.fields, field);
  const figureOf = (each: number): number | undefined => at(at(sheets, each).fields, field)[round];
  if (written.kind === 'held') return [...sheets.keys()].filter(figureOf);
  const figure = figureOf(holderOf(seats, seat, written));
  return figure === undefined ? [] : [figure];
}

function disputeOver(context: Context, cell: Cell): Dispute | undefined {
  return context.disputes.find((dispute) => isSameCell(context, dispute.cell, cell));
}

/** What a phone that shows this match says that it saw, when it enters a figure. */
export function seenIn(context: Context, cell: Cell): Pick<EventOf<'enter'>, 'saw' | 'player'> {
  const { id, joined } = at(context.seats, cell.seat);
  return { saw: [...(disputeOver(context, cell)?.figures ?? writtenIn(context, cell))], ...(joined && { player: id }) };
}

/** An entry replaces the figures that its player saw. Any other that the cell had is in dispute with it. */
export function disputesAfter(before: Context, after: Context, event: EventOf<'enter'>): readonly Dispute[] {
  const { seat, field, round, saw } = event;
  const open = disputeOver(before, event);
  const others = open ? before.disputes.filter((dispute) => dispute !== open) : before.disputes;
  if (!saw) return others;
  // If another phone has answered the same question first, this player hasn't seen that answer.
  const seen = saw.length > 1 && !open ? [] : saw;
  const written = writtenIn(after, event);
  const rivals = (open?.figures ?? writtenIn(before, event)).filter(
    (figure) => ![...seen, ...written].includes(figure),
  );
  if (rivals.length === 0) return others;
  return [...others, { cell: { seat, field, round }, figures: ascending([...rivals, ...written]) }];
}

/** A figure that reached the phone as the finger came down was on its screen, but its player hadn't seen it. */
export function withoutUnseen(entry: EventOf<'enter'>, missed: Event): EventOf<'enter'> {
  if (missed.type !== 'enter' || !entry.saw) return entry;
  const isRival = (['seat', 'field', 'round'] as const).every((key) => missed[key] === entry[key]);
  return isRival ? { ...entry, saw: entry.saw.filter((figure) => figure !== missed.value) } : entry;
}
