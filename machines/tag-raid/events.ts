import * as v from 'valibot';
import { Abandon, Declare, startEntries, step, Whole } from '../kit/events';
import { Entry } from './entries';
import { Hit, Keep, Report } from './order';
import { Position, Seat } from './position';
import { AccessPoints, Beast, Count, D20, Rulings, Tag } from './profiles';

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
  /** The size of the Event Deck, or null to play without one. */
  events: v.nullable(Positive),
  target: Positive,
  accessPoints: AccessPoints,
  rulings: Rulings,
});

/** Commands that need no calculation, and are stored as they came. */
const plain = [
  Start,
  /** The next step of the Round. */
  step('next', {}),
  /** Closes the open Order, and flips a token for the next. */
  step('next-order', {}),
  step('extra-event', {}),
  step('deploy-beast', { deployed: v.boolean() }),
  step('timeline', { timeline: v.array(Seat) }),
  step('orders', { seat: Seat, spent: Count, total: Count }),
  /** The players placed a respawned TAG without telling the phone. */
  step('placed', { seat: Seat }),
  step('set', { figure: v.picklist(['round', 'target', 'eventsLeft']), value: Count }),
  Declare,
  Abandon,
] as const;

/** Adds hits, or an owner's split, to the open Order. */
const Order = step('order', { hits: v.array(Hit), keeps: v.optional(v.array(Keep)) });
const Enter = step('enter', { entry: Entry });
/** A deployment or Respawn roll. Rolling again replaces it. */
const Arrive = step('arrive', { seat: Seat, roll: D20 });

export const Command = v.variant('type', [...plain, Order, Enter, Arrive]);
export type Command = v.InferInput<typeof Command>;
export type CheckedCommand = v.InferOutput<typeof Command>;
export type CommandOf<T extends Command['type']> = Extract<CheckedCommand, { type: T }>;

export const Event = v.variant('type', [
  ...plain,
  /** `report` covers the whole Order so far. */
  v.object({ ...Order.entries, position: Position, report: Report }),
  /** `within` is the open Order's new start and result. Without it, the entry closed the Order. */
  v.object({
    ...Enter.entries,
    position: Position,
    within: v.nullable(v.object({ before: Position, report: Report })),
  }),
  v.object({ ...Arrive.entries, point: v.nullable(Whole) }),
]);
export type Event = v.InferOutput<typeof Event>;
