import * as v from 'valibot';

export const NAME_LIMIT = 60;

export const Integer = v.pipe(v.number(), v.safeInteger());
export const Whole = v.pipe(Integer, v.minValue(0));
export const Name = v.pipe(v.string(), v.nonEmpty());

/** The schema of one command or event. */
export function eventSchema<const T extends string, E extends v.ObjectEntries>(
  type: T,
  entries: E,
): v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> } & E, undefined> {
  return v.object({ type: v.literal(type), ...entries });
}

export const Player = v.object({ id: Name, name: Name });
export type Player = v.InferOutput<typeof Player>;

/** The fields that every game's `start` event has; a game adds its own beside them. */
export const startEntries = {
  type: v.literal('start'),
  game: Name,
  rulesVersion: Whole,
  players: v.array(Player),
};
export const Start = v.object(startEntries);
export type Start = v.InferOutput<typeof Start>;

/**
 * The players end the match with a result of their choosing. The `winners` win or draw, as `result` says, and everyone
 * else loses. With no `result`, one winner wins and several draw. With no winners, everyone loses.
 */
export const Declare = v.object({
  type: v.literal('declare'),
  winners: v.array(Whole),
  result: v.optional(v.picklist(['win', 'draw'])),
});
export type Declare = v.InferOutput<typeof Declare>;

/** The players stop with no result. This is not a draw. */
export const Abandon = v.object({ type: v.literal('abandon') });
export type Abandon = v.InferOutput<typeof Abandon>;

export type Ending = Declare | Abandon;
