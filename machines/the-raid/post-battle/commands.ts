import * as v from 'valibot';
import { Name, eventSchema, Whole } from '../../kit/events';
import { Seat } from '../battle/fighters';
import { Roster } from '../gangs/gang';
import { Purchase } from './advancements';
import { DEALS } from './dealings';

export const MOST_CREDITS = 9999;
const Credits = v.pipe(Whole, v.maxValue(MOST_CREDITS));

/** Both gangs as they are saved now. An event keeps only what it came to. */
const now = { gangs: v.strictTuple([Roster, Roster]) };
const gang = { ...now, seat: Seat };
const fighter = { ...gang, id: Name };

export const PostCommand = v.variant('type', [
  /** `ask` is a place among the step's open asks, and `dice` are all of its dice so far. */
  eventSchema('roll', { ...now, ask: Whole, dice: v.pipe(v.array(v.pipe(Whole, v.minValue(1))), v.nonEmpty()) }),
  /** An escort's id, a characteristic or a skill. Null declines, and anything else agrees. */
  eventSchema('answer', { ...now, ask: Whole, answer: v.nullable(Name) }),
  /** Calls for a roll that the players make by choice. */
  eventSchema('ask', {
    ...gang,
    kind: v.picklist(['injury', 'rarity', 'sale', 'ganger']),
    id: v.optional(Name),
    item: v.optional(Name),
    amount: v.optional(Credits),
  }),
  /** `seat` is the captive's own gang. A ransom goes with a release. */
  eventSchema('deal', { ...fighter, deal: v.picklist(DEALS), ransom: v.optional(Credits, 0) }),
  eventSchema('collect', { ...gang, turf: v.optional(Name), amount: Credits }),
  /** Without `id`, the item goes to the Stash. */
  eventSchema('buy', { ...gang, id: v.optional(Name), item: Name, price: Credits }),
  /** From the Stash to the fighter, or with `back` the other way. */
  eventSchema('equip', { ...fighter, item: Name, price: Credits, back: v.optional(v.boolean()) }),
  eventSchema('advance', { ...fighter, advancement: Purchase }),
  eventSchema('succeed', fighter),
]);
export type PostCommand = v.InferInput<typeof PostCommand>;
export type CheckedCommand = v.InferOutput<typeof PostCommand>;
