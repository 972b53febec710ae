import * as v from 'valibot';
import { Name } from '../kit/events';
import { Boosts, Tool } from './tools';

/** An Event's lasting effect, in the players' words. It is also the record of kind `event`. Its boosts are every TAG's. */
export const EventCard = v.object({ name: Name, boosts: Boosts });
export type EventCard = v.InferOutput<typeof EventCard>;

/** Rulebook, MegaBeast's Behavior: whether it moves as an ARO, and the Attack that it declares. */
export const Behavior = v.object({
  moves: v.boolean(),
  attack: v.nullable(v.object({ id: Name, card: Tool })),
});
export type Behavior = v.InferOutput<typeof Behavior>;

/** The cards that last until the End of the Round. */
export const Pins = v.object({ events: v.array(EventCard), behavior: v.nullable(Behavior) });
export type Pins = v.InferOutput<typeof Pins>;

export const NO_PINS: Pins = { events: [], behavior: null };
