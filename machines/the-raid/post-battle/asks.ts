// The Post-Battle Sequence's commands, and what the log keeps: the open questions, and what each answer came to.
import * as v from 'valibot';
import { Name, eventSchema, Whole } from '../../kit/events';
import type { StepEffect } from '../../kit/records';
import { Seat } from '../battle/fighters';
import type { Context } from '../context';
import { SeatDelta, type Delta } from '../gangs/deltas';
import { Fighter, HireCard, InjuryCode, injuryFrom } from '../gangs/fighter';
import { Purchase } from './advancements';
import { DEALS } from './dealings';

/** All that the sequence needs to know of its match. */
export type Aftermath = Pick<
  Context,
  'gangs' | 'fighters' | 'rulings' | 'winners' | 'result' | 'sheets' | 'asks' | 'outcomes'
>;

export const POST_BATTLE = [
  'succumbing',
  'injuries',
  'captives',
  'income',
  'escort',
  'hiring',
  'trading',
  'advancements',
  'successor',
  'rating',
] as const;
export const PostStep = v.picklist(POST_BATTLE);
export type PostStep = v.InferOutput<typeof PostStep>;

/** The steps that settle what becomes of a fighter. */
export const CASUALTY_STEPS: readonly PostStep[] = ['succumbing', 'injuries', 'captives', 'escort'];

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
    /** Which of a dead fighter's items go to the Stash. */
    'salvage',
    'rarity',
    'sale',
    'ganger',
    'pick',
    'skill',
    /** These two come from the saved gangs, so no event lists them: who holds a captive, and who leads now. */
    'captor',
    'successor',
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
  /** One escape roll is passed, and another Captured result is still to roll for. */
  'nearly-escapes',
  'escapes',
  'held',
  'captures',
  'no-capture',
  'taken',
  'captor',
  ...DEALS,
  'income',
  'escorted',
  'fee',
  'paid',
  'untreated',
  'doc-fails',
  'doc-saves',
  'salvaged',
  'hired',
  'rarity',
  'bought',
  'sold-item',
  'equipped',
  'stashed',
  'ganger',
  'advanced',
  'succeeds',
  'lapsed',
  'skipped',
]);

const Outcome = v.object({
  ...subject,
  code: OutcomeCode,
  dice: v.optional(v.array(Whole)),
  /** The number that it came to, and the name of what it concerns: an injury, a Turf or an item. */
  amount: v.optional(Whole),
  name: v.optional(Name),
  /** The injury that the dice gave, where it counts only once and the fighter is Out Cold instead. */
  repeated: v.optional(InjuryCode),
  /** The question that the players chose not to answer. */
  skipped: v.optional(Ask.entries.kind),
  /** The id of the item that it moves. */
  copy: v.optional(Name),
  /** The card of the fighter who is hired. */
  recruit: v.optional(Fighter),
  changes: v.array(SeatDelta),
  /** The fighter has no action in this sequence, but fights the next battle. */
  convalescent: v.optional(v.boolean()),
  /** The Leaders and Champions, of either gang, whose action this took. */
  actors: v.optional(v.array(v.object({ seat: Seat, id: Name }))),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** An outcome as the match holds it, with what is needed to take it back. */
export interface NotedOutcome extends Outcome {
  /** Its place among all the outcomes that the match has had, those that were taken back included. */
  readonly number: number;
  /** The same, among the outcomes that its seat has entered. The other seat's entries don't change it. */
  readonly ownNumber: number;
  /** The asks that it closed, and those that it opened. */
  readonly answered: readonly Ask[];
  readonly raised: readonly Ask[];
  /** What the gangs' records call it, unless it is nothing to them. */
  readonly recorded: Pick<StepEffect, 'step' | 'follows'> | undefined;
}

/** The seat whose player enters a command or an outcome. A deal is about a captive, and is made by the captor. */
export function enteredBy(entry: Outcome | PostInput): number | undefined {
  if ('ask' in entry) return typeof entry.ask === 'number' ? undefined : entry.ask.seat;
  const isDeal = 'code' in entry ? DEALS.some((deal) => deal === entry.code) : entry.type === 'deal';
  return isDeal ? 1 - entry.seat : entry.seat;
}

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

/** On several phones an entry names its step, as the other gang may be at a later one. */
const when = { step: v.optional(PostStep) };
const gang = { ...when, seat: Seat };
const fighter = { ...gang, id: Name };

/** An item's name, and the id of the copy that is meant. Without one, it is a copy at that price, or else the first. */
const item = { item: Name, copy: v.optional(Name) };

/** An open ask: by its place among the step's, or by what it asks of whom, which the other gang's entries don't change. */
const asked = { ...when, ask: v.union([Whole, v.pick(Ask, ['seat', 'kind', 'id'])]) };

export const PostCommand = v.variant('type', [
  /** `dice` are all of the ask's dice so far. */
  eventSchema('roll', { ...asked, dice: v.pipe(v.array(v.pipe(Whole, v.minValue(1))), v.nonEmpty()) }),
  /** An escort's id, a captor's id, a characteristic or a skill. Null declines, and anything else agrees. */
  eventSchema('answer', { ...asked, answer: v.nullable(Name) }),
  /** The ids of the dead fighter's items that aren't armour. */
  eventSchema('salvage', { ...asked, items: v.array(Name) }),
  /** The players choose to leave a question unanswered. */
  eventSchema('skip', asked),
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
  eventSchema('hire', { ...gang, card: v.object({ ...HireCard.entries, cost: Credits }) }),
  /** Without `id`, the item goes to the Stash. */
  eventSchema('buy', { ...gang, id: v.optional(Name), item: Name, price: Credits }),
  /** From the Stash to the fighter, or with `back` the other way. */
  eventSchema('equip', { ...fighter, ...item, price: Credits, back: v.optional(v.boolean()) }),
  eventSchema('advance', { ...fighter, advancement: Purchase }),
  eventSchema('succeed', fighter),
]);
export type PostCommand = v.InferOutput<typeof PostCommand>;
export type PostInput = v.InferInput<typeof PostCommand>;

/** Each command's event has what the entry came to, if it is whole, and every ask that is open after it. */
export const PostEvent = v.object({
  type: v.picklist(PostCommand.options.map(({ entries }) => entries.type.literal)),
  outcome: v.optional(v.pipe(Outcome, v.transform(withInjuryCodes))),
  asks: v.array(Ask),
  /** What was entered, if it named its step. */
  command: v.optional(PostCommand),
});
export type PostEvent = v.InferOutput<typeof PostEvent>;

export function isPostEntry<T extends { type: string }>(action: T): action is Extract<T, { type: PostEvent['type'] }> {
  return v.is(PostEvent.entries.type, action.type);
}

export const Correction = v.variant('type', [
  /**
   * `outcome` is the number of the one that was entered wrongly. With `seat` it is that seat's own number, and play stays
   * at its step, as the other gang is busy there on a phone of its own.
   */
  eventSchema('take-back', { outcome: Whole, seat: v.optional(Seat) }),
  /** Goes back to enter something that was forgotten. */
  eventSchema('revisit', { step: PostStep }),
]);
export type Correction = v.InferOutput<typeof Correction>;

/** The numbers of the outcomes that a correction takes back, the asks that are then open, and where play goes on. */
export const GoBack = eventSchema('go-back', {
  outcomes: v.array(Whole),
  asks: v.array(Ask),
  step: PostStep,
  command: v.optional(Correction),
});
export type GoBack = v.InferOutput<typeof GoBack>;
