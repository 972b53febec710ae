import * as v from 'valibot';
import { Name, eventSchema, Whole } from '../../kit/events';
import { Seat } from '../battle/fighters';
import { Purchase } from './advancements';
import { DEALS } from './dealings';

export const MOST_CREDITS = 9999;
const Credits = v.pipe(Whole, v.maxValue(MOST_CREDITS));

const gang = { seat: Seat };
const fighter = { ...gang, id: Name };

/** An item's name, and the id of the copy that is meant. Without one, it is a copy at that price, or else the first. */
const item = { item: Name, copy: v.optional(Name) };

export const postCommands = [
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
] as const;
export type PostCommand = v.InferOutput<(typeof postCommands)[number]>;
