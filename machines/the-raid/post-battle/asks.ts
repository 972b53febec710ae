// The Post-Battle Sequence's commands, and what the log keeps: the open questions, and what each answer came to.
import * as v from 'valibot';
import { Name, eventSchema, Whole } from '../../kit/events';
import { Seat } from '../battle/fighters';
import type { Context } from '../context';
import { SeatDelta, type Delta } from '../gangs/deltas';
import { injuryFrom } from '../gangs/fighter';
import { Purchase } from './advancements';
import { DEALS } from './dealings';

/** All that the sequence needs to know of its match. */
export type Aftermath = Pick<Context, 'gangs' | 'fighters' | 'rulings' | 'winners' | 'sheets' | 'asks' | 'outcomes'>;

export const POST_BATTLE = [
  'succumbing',
  'injuries',
  'captives',
  'income',
  'escort',
  'trading',
  'advancements',
  'successor',
  'rating',
] as const;
export const PostStep = v.picklist(POST_BATTLE);
export type PostStep = v.InferOutput<typeof PostStep>;

/** Whom an ask or an outcome concerns: a gang, or with `id` one of its fighters, who is then called `who`. */
const subject = { step: PostStep, seat: Seat, id: v.optional(Name), who: v.optional(Name) };

/** A roll or a choice that is due in one step. */
export const Ask = v.object({
  ...subject,
  kind: v.picklist([
    'succumb',
    'old-wound',
    'injury',
    /** One of Multiple Injuries. */
    'further-injury',
    'lesson',
    'multiple',
    'escape',
    /** Before 2023: whether a captive is taken, and then which. */
    'capture',
    'captive',
    'escort',
    'fee',
    'pay',
    'doc',
    'doc-injury',
    'rarity',
    'sale',
    'ganger',
    'pick',
    'skill',
  ]),
  /** The dice so far. */
  dice: v.array(Whole),
  /** A fee, an item's value, or the roll that offers a pick. */
  amount: v.optional(Whole),
  /** The name of the item on sale, and its id. */
  item: v.optional(Name),
  copy: v.optional(Name),
});
export type Ask = v.InferOutput<typeof Ask>;

export const OutcomeCode = v.picklist([
  'reroll',
  'succumbs',
  'unharmed',
  'old-wound',
  'injury',
  'lesson',
  'multiple',
  'escapes',
  'held',
  'captures',
  'no-capture',
  'taken',
  ...DEALS,
  'income',
  'escorted',
  'fee',
  'paid',
  'untreated',
  'doc-fails',
  'doc-saves',
  'rarity',
  'bought',
  'sold-item',
  'equipped',
  'stashed',
  'ganger',
  'advanced',
  'succeeds',
  'lapsed',
]);

const Outcome = v.object({
  ...subject,
  code: OutcomeCode,
  dice: v.optional(v.array(Whole)),
  /** The number that it came to, and the name of what it concerns: an injury, a Turf or an item. */
  amount: v.optional(Whole),
  name: v.optional(Name),
  /** The id of the item that it moves. */
  copy: v.optional(Name),
  changes: v.array(SeatDelta),
  /** The fighter has no action in this sequence, but fights the next battle. */
  convalescent: v.optional(v.boolean()),
  /** The Leaders and Champions, of either gang, whose action this took. */
  actors: v.optional(v.array(v.object({ seat: Seat, id: Name }))),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** A log may give an injury by its name, as a card may. */
function withInjuryCodes(outcome: Outcome): Outcome {
  const { code, name } = outcome;
  const changes = outcome.changes.map((delta) =>
    delta.field === 'injuries' && delta.name ? { ...delta, name: injuryFrom(delta.name) } : delta,
  );
  return { ...outcome, changes, ...(code === 'injury' && name && { name: injuryFrom(name) }) };
}

/** What one entry comes to, before it is known whom it concerns. A change with no seat is to the subject's gang. */
export interface Effect extends Omit<Outcome, keyof typeof subject | 'changes'> {
  readonly changes?: readonly (Delta & { seat?: number })[];
  /** What is asked next, of the same subject in the same step unless it says otherwise. */
  readonly asks?: readonly (Pick<Ask, 'kind'> & Partial<Ask>)[];
}

export const MOST_CREDITS = 9999;
const Credits = v.pipe(Whole, v.maxValue(MOST_CREDITS));

const gang = { seat: Seat };
const fighter = { ...gang, id: Name };

/** An item's name, and the id of the copy that is meant. Without one, it is a copy at that price, or else the first. */
const item = { item: Name, copy: v.optional(Name) };

export const PostCommand = v.variant('type', [
  /** `ask` is a place among the step's open asks, and `dice` are all of its dice so far. */
  eventSchema('roll', { ask: Whole, dice: v.pipe(v.array(v.pipe(Whole, v.minValue(1))), v.nonEmpty()) }),
  /** An escort's id, a characteristic or a skill. Null declines, and anything else agrees. */
  eventSchema('answer', { ask: Whole, answer: v.nullable(Name) }),
  /** Calls for a roll that the players make by choice. */
  eventSchema('ask', {
    ...gang,
    kind: v.picklist(['injury', 'rarity', 'sale', 'ganger']),
    id: v.optional(Name),
    ...v.partial(v.object(item)).entries,
    amount: v.optional(Credits),
  }),
  /** `seat` is the captive's own gang. A ransom goes with a release. */
  eventSchema('deal', { ...fighter, deal: v.picklist(DEALS), ransom: v.optional(Credits, 0) }),
  eventSchema('collect', { ...gang, turf: v.optional(Name), amount: Credits }),
  /** Without `id`, the item goes to the Stash. */
  eventSchema('buy', { ...gang, id: v.optional(Name), item: Name, price: Credits }),
  /** From the Stash to the fighter, or with `back` the other way. */
  eventSchema('equip', { ...fighter, ...item, price: Credits, back: v.optional(v.boolean()) }),
  eventSchema('advance', { ...fighter, advancement: Purchase }),
  eventSchema('succeed', fighter),
]);
export type PostCommand = v.InferOutput<typeof PostCommand>;

/** Each command's event has what the entry came to, if it is whole, and every ask that is open after it. */
export const PostEvent = v.object({
  type: v.picklist(PostCommand.options.map(({ entries }) => entries.type.literal)),
  outcome: v.optional(v.pipe(Outcome, v.transform(withInjuryCodes))),
  asks: v.array(Ask),
});
export type PostEvent = v.InferOutput<typeof PostEvent>;
