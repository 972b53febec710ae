import * as v from 'valibot';
import { Abandon, Declare, Name, NAME_LIMIT, Player, startEntries, eventSchema, Whole } from '../kit/events';
import { Definition, Figure } from './definition';

export const GAME_ID = 'own';

/** Version 2 asks for the order of players who went out at one step, and how a match went that had only one side. */
export const RULES_VERSION = 2;

const Role = v.nullable(v.pipe(Name, v.maxLength(NAME_LIMIT)));

/** It holds a copy of the definition, so that no later edit changes the match. `teams` and `roles` are by seat. */
export const Start = v.object({
  ...startEntries,
  definitionId: Name,
  definition: Definition,
  teams: v.optional(v.array(Whole)),
  roles: v.optional(v.array(Role)),
});
export type Start = v.InferOutput<typeof Start>;

/** Tracks and fields go by their place in the definition. */
export const Event = v.variant('type', [
  Start,
  eventSchema('next', {}),
  /** On a track with counters for each opponent, `from` is the opponent and `counter` says which of theirs. */
  eventSchema('move', { seat: Whole, track: Whole, by: Figure, from: v.optional(Whole), counter: v.optional(Whole) }),
  /** `round` is 0 for a field that is written once. A null makes it blank. */
  eventSchema('enter', {
    seat: Whole,
    field: Whole,
    round: Whole,
    value: v.nullable(Figure),
    /** In a match on several phones, the figures that its player saw in the cell. Without it, it replaces any. */
    saw: v.optional(v.array(Figure)),
    /** The id of a player who joined late, as two phones may each have given that seat to someone. */
    player: v.optional(Name),
  }),
  eventSchema('first', { seat: Whole }),
  eventSchema('role', { seat: Whole, role: Role }),
  eventSchema('hide-totals', { hidden: v.boolean() }),
  /** A player takes a new last seat, with `total` added to their score. With `partner`, they join that seat's team. */
  eventSchema('join', { player: Player, total: Figure, partner: v.optional(Whole) }),
  /** A player leaves, concedes or is put out by a card, or with `left` false turns out not to have. */
  eventSchema('leave', { seat: Whole, left: v.boolean() }),
  /** The players stop playing rounds, and go on to the result. */
  eventSchema('end', {}),
  /** A correction has moved the round in which the target was reached. The match follows it, or keeps its rounds. */
  eventSchema('follow-target', {}),
  eventSchema('keep-rounds', {}),
  /** A player has won at once, or those who seem to have haven't yet. */
  eventSchema('claim', { seat: Whole }),
  eventSchema('deny', { seats: v.array(Whole) }),
  /** The seats that are out, first to last, in groups that went together. */
  eventSchema('order', { groups: v.array(v.pipe(v.array(Whole), v.nonEmpty())) }),
  Declare,
  Abandon,
]);
export type Event = v.InferOutput<typeof Event>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
export type Command = v.InferInput<typeof Event>;
