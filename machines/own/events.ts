import * as v from 'valibot';
import { Abandon, Declare, Name, startEntries, eventSchema, Whole } from '../kit/events';
import { Definition, Figure } from './definition';

export const GAME_ID = 'own';
export const RULES_VERSION = 1;

/** It holds a copy of the definition, so that no later edit changes the match. */
export const Start = v.object({ ...startEntries, definitionId: Name, definition: Definition });
export type Start = v.InferOutput<typeof Start>;

/** Every command is stored as it came. Tracks and fields go by their place in the definition. */
export const Event = v.variant('type', [
  Start,
  eventSchema('next', {}),
  eventSchema('move', { seat: Whole, track: Whole, by: Figure }),
  /** `round` is 0 for a field that is counted at the end. */
  eventSchema('enter', { seat: Whole, field: Whole, round: Whole, value: Figure }),
  eventSchema('first', { seat: Whole }),
  eventSchema('hide-totals', { hidden: v.boolean() }),
  /** The players stop playing rounds, and go on to the result. */
  eventSchema('end', {}),
  /** A correction has moved the round in which the target was reached. The match follows it, or keeps its rounds. */
  eventSchema('follow-target', {}),
  eventSchema('keep-rounds', {}),
  Declare,
  Abandon,
]);
export type Event = v.InferOutput<typeof Event>;
export type Command = v.InferInput<typeof Event>;
