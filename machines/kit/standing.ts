import * as v from 'valibot';
import { Name, Whole } from './events';

export const Seat = v.object({
  playerId: Name,
  name: Name,
  score: v.number(),
  /** Null until there is a result. Several seats on rank 1 have drawn. */
  rank: v.nullable(Whole),
  /** What the player played as: the names of Fighters or of a corporation, or the code of a role. */
  tags: v.array(v.string()),
});
export type Seat = v.InferOutput<typeof Seat>;

export const Status = v.picklist(['unfinished', 'finished', 'abandoned']);
export type Status = v.InferOutput<typeof Status>;

/** What ended a match, as a code of its game's with the names and the round that go with it. */
export const HowItEnded = v.object({ code: Name, round: Whole, names: v.array(v.string()) });
export type HowItEnded = v.InferOutput<typeof HowItEnded>;

/** Which of several sets of rules a match was played by. Its id outlasts a change of name. */
export const Variant = v.object({
  id: Name,
  /** Null where the score doesn't decide. */ best: v.nullable(v.picklist(['highest', 'lowest'])),
});
export type Variant = v.InferOutput<typeof Variant>;

/** How a match stands, in terms that hold for every game. It never gives away a secret. */
export interface Standing {
  readonly status: Status;
  /** What was played, where that isn't the game's own title. */
  readonly title?: string | undefined;
  readonly variant?: Variant | undefined;
  readonly seats: readonly Seat[];
  /** How the match ended, in a game where the scores don't show that. */
  readonly ending?: HowItEnded | undefined;
}

/** The rank of a seat when the result is only a list of winners, which is empty until there is one. */
export function rankAmong(winners: readonly number[], seat: number): number | null {
  if (winners.length === 0) return null;
  return winners.includes(seat) ? 1 : winners.length + 1;
}
