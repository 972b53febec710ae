import * as v from 'valibot';
import type { CommonRefusal } from '../kit/decide';
import { Abandon, Declare, eventSchema, Integer, Name, startEntries } from '../kit/events';
import type { Result } from '../kit/result';
import { AccessPoints, Arrival } from './arrival';
import { CardCorrection } from './corrections';
import { EnteredRoll } from './dice/events';
import { Enter, NextOrder, Order, Roll } from './entries';
import { Report } from './order';
import { Correction, Question, Revision, Table } from './revision/events';
import { HeldTool, Pins, ToolCards } from './tools';
import { Position, Refit, Seat } from './position';
import { Beast, Count, D20, Rulings, Tag } from './cards';
import type { Units } from './units';

export const RULES_VERSION = 1;

const Positive = v.pipe(Count, v.minValue(1));

const Start = v.object({
  ...startEntries,
  /** By seat. */
  tags: v.pipe(v.array(Tag), v.minLength(2), v.maxLength(4)),
  timeline: v.array(Seat),
  /** Whether the phone drew the Timeline, so that a rematch draws it again. */
  shuffled: v.optional(v.boolean()),
  beast: v.nullable(Beast),
  /** The id of the MegaBeast's record. Where it is missing, the record's id is its name. */
  beastId: v.optional(Name),
  /** The size of the Event Deck, or null to play without one. */
  events: v.nullable(Positive),
  target: Positive,
  accessPoints: AccessPoints,
  rulings: Rulings,
  /** Each seat's Initial Equipment, and those cards. */
  equipment: v.optional(v.array(v.array(HeldTool))),
  toolCards: v.optional(ToolCards),
  /** The seats whose cards came from another phone. Their figures count, whatever a phone has saved for that TAG. */
  brought: v.optional(v.array(Seat)),
});

/** Commands that need no calculation, and are stored as they came. */
const plain = [
  Start,
  NextOrder,
  eventSchema('extra-event', {}),
  eventSchema('deploy-beast', { deployed: v.boolean() }),
  eventSchema('orders', { seat: Seat, spent: Count, total: Count }),
  /** The players placed a respawned TAG without telling the phone. */
  eventSchema('placed', { seat: Seat }),
  eventSchema('trait', { seat: Seat, hardToHit: v.boolean() }),
  eventSchema('pin', Pins.entries),
  eventSchema('set', { figure: v.picklist(['round', 'target', 'eventsLeft']), value: Count }),
  Declare,
  Abandon,
] as const;

/** In a match on several phones, the seat whose phone makes a correction, or null for one that has no seat. */
const AskedBy = v.optional(v.nullable(Seat));

const Timeline = eventSchema('timeline', { timeline: v.array(Seat) });
const CorrectCard = eventSchema('correct-card', CardCorrection.entries);

export const Command = v.variant('type', [
  ...plain,
  /** The next step of the Round. */
  eventSchema('next', {}),
  Order,
  Roll,
  Enter,
  CorrectCard,
  /** Corrects something earlier, and plays the match again from there. */
  eventSchema('revise', { change: Correction, by: AskedBy }),
  /** Answers a correction's question with a die's face, a figure or an option's index. Null cancels the correction. */
  eventSchema('answer', { answer: v.nullable(v.pipe(Integer, v.minValue(-99), v.maxValue(99))) }),
  Timeline,
  /** A deployment or Respawn roll. Rolling again replaces it. */
  eventSchema('arrive', { seat: Seat, roll: D20 }),
  /** The TAG's Access Point is occupied, so it takes the first of the phone's `rolls` that leads elsewhere. */
  eventSchema('roll-again', { seat: Seat, rolls: v.array(D20) }),
  /** The phone deploys everyone who hasn't rolled. `rolls` has enough for each seat to find a free point. */
  eventSchema('deploy-rest', { rolls: v.array(v.array(D20)) }),
]);
export type Command = v.InferInput<typeof Command>;
export type CheckedCommand = v.InferOutput<typeof Command>;
export type CommandOf<T extends Command['type']> = Extract<CheckedCommand, { type: T }>;

/** The new panel, and in `within` the open Order's new start and result. Without `within`, no Order is left open. */
const panelEntries = {
  position: Position,
  within: v.nullable(
    v.object({
      before: Position,
      report: Report,
      marks: v.exactOptional(v.array(v.object({ seat: Seat, slowed: v.boolean() }))),
      refits: v.exactOptional(v.array(Refit)),
    }),
  ),
};

const PlayEvent = v.variant('type', [
  ...plain,
  /** In a corrected match, the flags keep to the steps that were played: past its end, and with or without a MegaBeast Event. */
  eventSchema('next', { playsOn: v.optional(v.boolean()), beastActs: v.optional(v.boolean()) }),
  /** `report` covers the whole Order so far. */
  v.object({ ...Order.entries, roll: v.optional(EnteredRoll), position: Position, report: Report }),
  v.object({ ...Enter.entries, ...panelEntries }),
  v.object({ ...CorrectCard.entries, ...panelEntries }),
  /** `redecided` is what the open Order comes to with the new Timeline. */
  v.object({ ...Timeline.entries, redecided: v.optional(v.object({ position: Position, report: Report })) }),
  eventSchema('arrive', { seat: Seat, ...Arrival.entries }),
  /** By seat. */
  eventSchema('deploy-rest', { arrivals: v.array(v.nullable(Arrival)) }),
]);
export type PlayEvent = v.InferOutput<typeof PlayEvent>;

/** A correction has a `question`, or else all that it came to. One that cancels another has neither. */
const Revise = eventSchema('revise', {
  change: Revision,
  by: AskedBy,
  question: v.optional(Question),
  table: v.optional(Table),
  /** The panel before it. */
  was: v.optional(Position),
  /** By step, the events that now stand in the place of those that it or an earlier correction has changed. */
  rewritten: v.optional(v.record(v.string(), v.array(PlayEvent))),
});

export const Event = v.variant('type', [...PlayEvent.options, Revise]);
export type Event = v.InferOutput<typeof Event>;
export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;

export type Refusal =
  | CommonRefusal
  | { readonly code: 'not-held'; readonly seat: number; readonly held: Units }
  | { readonly code: 'too-many-wounds'; readonly most: number }
  | { readonly code: 'no-access-point'; readonly roll: number }
  | { readonly code: 'no-fury-token' | 'bad-fury-place'; readonly place: number }
  /** `seat` is the player who is already there. */
  | { readonly code: 'occupied'; readonly roll: number; readonly seat: number }
  | {
      readonly code:
        | 'other-rules'
        | 'one-tag-each'
        | 'no-such-player'
        | 'no-hits'
        | 'roll-unfinished'
        | 'question-open'
        | 'no-such-step'
        | 'figure-changed'
        | 'not-on-card'
        | 'under-one'
        | 'no-free-point'
        | 'same-corporation'
        | 'bad-timeline'
        | 'no-beast'
        | 'beast-not-deployed'
        | 'beast-dead'
        | 'no-events-left'
        | 'no-loot'
        | 'unnamed-tool'
        | 'container-drawn'
        | 'nothing-to-deposit'
        | 'unhurt'
        | 'not-dead'
        | 'not-half';
    };

export type Decision<E extends Event = Event> = Result<E, Refusal>;
