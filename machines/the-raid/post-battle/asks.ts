// What the log keeps of the Post-Battle Sequence: the questions that are open, and what each answer came to.
import * as v from 'valibot';
import { Name, eventSchema, Whole } from '../../kit/events';
import { Seat } from '../battle/fighters';
import type { Context } from '../context';
import { SeatDelta, type Delta } from '../gangs/deltas';
import { injuryFrom } from '../gangs/fighter';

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
  'released',
  'sold',
  'bounty',
  'executed',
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

/** What the entry came to, if it is whole, and every ask that is open after it. */
const done = { outcome: v.optional(v.pipe(Outcome, v.transform(withInjuryCodes))), asks: v.array(Ask) };

export const postEvents = [
  eventSchema('roll', done),
  eventSchema('answer', done),
  eventSchema('ask', done),
  eventSchema('deal', done),
  eventSchema('collect', done),
  eventSchema('buy', done),
  eventSchema('equip', done),
  eventSchema('advance', done),
  eventSchema('succeed', done),
] as const;
export type PostEvent = v.InferOutput<(typeof postEvents)[number]>;
