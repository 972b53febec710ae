// The commands that change the Control Panel in play, and that a correction can change afterwards.
import * as v from 'valibot';
import { eventSchema } from '../kit/events';
import { Adjustment } from './adjustments';
import { EnteredRoll } from './dice/events';
import { Hit, Keep, Rolled } from './order';
import { Seat } from './position';

/** Adds hits, or an owner's split, to the open Order. With `newOrder` it closes that Order and opens the next. */
export const Order = eventSchema('order', {
  hits: v.array(Hit),
  keeps: v.optional(v.array(Keep)),
  newOrder: v.optional(v.boolean()),
  /** The TAGs that a Weapon has Slowed, whether or not it wounded them. */
  slows: v.optional(v.array(Seat)),
  dice: v.optional(v.array(Rolled)),
});

/** Its event is the `order` that the dice come to. */
export const Roll = eventSchema('roll', { roll: EnteredRoll, newOrder: v.optional(v.boolean()) });

/** In a match on several phones, one that sets figures has `saw`, which is what `figuresReplaced` gave on its player's phone. */
export const Enter = eventSchema('enter', { entry: Adjustment, saw: v.optional(v.string()) });

/** Closes the open Order, and flips a token for the next. */
export const NextOrder = eventSchema('next-order', {});

export const PanelEntry = v.variant('type', [Order, Roll, Enter, NextOrder]);
export type PanelEntry = v.InferOutput<typeof PanelEntry>;
