import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { Arrival } from '../arrival';
import { Beast, Count, Figure, Tag } from '../cards';
import { CardCorrection } from '../corrections';
import { PanelEntry } from '../entries';
import { Hit, Keep, Report, Target } from '../order';
import { Position, Refit, Seat } from '../position';
import { Range, Tool, ToolCards } from '../tools';
import { Units } from '../units';

/** Something that was wrong when it was entered. */
export const Correction = v.variant('kind', [
  v.object({ kind: v.literal('card'), ...CardCorrection.entries }),
  v.object({ kind: v.literal('trophy'), trophy: Count }),
  v.object({ kind: v.literal('tool'), id: Name, card: Tool }),
  /** `step` is an index among the past events. The entries take its place, or come before it if it isn't an entry itself. */
  v.object({ kind: v.literal('step'), step: Whole, entries: v.array(PanelEntry) }),
]);
export type Correction = v.InferOutput<typeof Correction>;

/** A correction, or the answer to a question that it raised. A die or an Order is answered by correcting its step. */
export const Revision = v.variant('kind', [
  ...Correction.options,
  v.object({ kind: v.literal('split'), death: v.string(), units: Units }),
  v.object({ kind: v.picklist(['end', 'play-on', 'cancel']) }),
]);
export type Revision = v.InferOutput<typeof Revision>;

const when = { round: Whole, active: v.nullable(Seat) };
/** `place` is an index among the step's entries. */
const where = { ...when, step: Whole, place: Whole };

/** What a corrected match needs to know, and was never told. */
export const Question = v.variant('kind', [
  /** `who` must roll one more die against `other`, or one more Saving Roll. */
  v.object({ kind: v.picklist(['die', 'save']), ...where, slot: v.string(), who: Target, other: Target }),
  /** The roll needs a figure that it didn't, from `who`'s card or from its Weapon's. A range stands for the MOD there. */
  v.object({
    kind: v.literal('figure'),
    ...where,
    who: Target,
    party: Name,
    weapon: v.nullable(v.object({ id: Name, name: v.string() })),
    figure: v.union([Figure, Range, v.picklist(['damage', 'burst'])]),
  }),
  /** An Order is now open before these hits, or `dead` has died in it. Did they join it (0), or start the next (1)? */
  v.object({ kind: v.literal('order'), ...where, dead: v.nullable(Target), hits: v.array(Hit) }),
  v.object({ kind: v.literal('split'), ...when, death: v.string(), seat: Seat, splits: v.array(Units) }),
  /** The match would have ended with this Round. Does it (0), or does play go on (1)? */
  v.object({ kind: v.literal('ending'), ...when }),
]);
export type Question = v.InferOutput<typeof Question>;

export interface Pending {
  readonly changes: readonly Revision[];
  readonly question: Question;
  /** Given in a match on several phones, where play goes on while that phone's player answers. */
  readonly by: number | null | undefined;
}

function list<T extends v.GenericSchema>(item: T): v.GenericSchema<unknown, readonly v.InferOutput<T>[]> {
  return v.array(item);
}

/** The parts of the chart's context that a correction can change. Those of the Round change only if it ends the match. */
export const Table = v.object({
  tags: list(Tag),
  beastCard: v.nullable(Beast),
  corrected: list(v.object({ target: Target, figure: Figure })),
  position: Position,
  order: v.nullable(
    v.object({
      before: Position,
      hits: list(Hit),
      keeps: list(Keep),
      report: Report,
      marks: list(v.object({ seat: Seat, slowed: v.boolean() })),
      refits: v.exactOptional(list(Refit)),
      slows: v.exactOptional(list(Seat)),
      rolled: v.exactOptional(v.boolean()),
    }),
  ),
  orders: list(v.object({ spent: Whole, total: Whole })),
  orderPaid: v.boolean(),
  arrivals: list(v.nullable(Arrival)),
  respawning: list(Seat),
  toolCards: ToolCards,
  everHeld: list(list(Name)),
  draws: list(v.object({ seat: Seat, container: Whole })),
  round: Whole,
  eventsLeft: v.nullable(Whole),
  target: Whole,
  timeline: list(Seat),
  beastDeployed: v.boolean(),
});
export type Table = v.InferOutput<typeof Table>;
