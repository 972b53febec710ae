import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import { opponentsOf, Seat, seatOf } from '../teams';
import type { Outcome, Position } from '../turn/outcome';
import { closeTurn, openTurn } from '../turn/resolve';
import type { Play } from './card';
import { CardPlay } from './play';

/** An Instant bonus that a seat has announced, in a Round's Build step. */
export const Announced = v.object({ round: Whole, seat: Seat, card: Name });
export type Announced = v.InferOutput<typeof Announced>;

/** Whether a card has an Instant bonus and a copy still to add, and its seat has yet to announce one this Build step. */
export function mayAnnounce(announced: readonly Announced[], round: number, { place, card }: Play): boolean {
  const added = announced.filter((each) => each.card === card.id).length + Number(card.starting);
  const isDone = announced.some((each) => each.round === round && each.seat === seatOf(place));
  return card.actions.some(({ instant }) => instant) && added < card.copies && !isDone;
}

/** An Instant bonus is one movement, which obeys Stops and fires icons. No Fighter is Active, and a KO waits for a Turn. */
export function playInstant(table: Position, { place, card }: Play): Outcome {
  const turn = openTurn(table);
  const actions = card.actions
    .filter(({ instant }) => instant)
    .map((each) => ({ ...each, late: false, after: undefined }));
  new CardPlay(turn).playAlone({ place, opponent: at(opponentsOf(place), 0), actions, card: card.id });
  const { fighters, reports } = closeTurn(turn);
  return {
    fighters: fighters.map((fighter, each) =>
      at(table.fighters, each).doubles ? { ...fighter, doubles: true } : fighter,
    ),
    reports: reports.map((report) => ({ ...report, out: false })),
  };
}
