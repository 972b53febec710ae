import * as v from 'valibot';
import { Name, Whole, type Declare } from './events';

export const Outcome = v.picklist(['win', 'draw', 'loss']);
export type Outcome = v.InferOutput<typeof Outcome>;

export const Seat = v.object({
  playerId: Name,
  name: Name,
  /** Null where nothing has been scored, or the score is hidden. */
  score: v.nullable(v.number()),
  /** The place of the player's side, which is null until there is a result. If nobody won, the best place is 2. */
  rank: v.nullable(Whole),
  /** Read it with `outcomeOf`, as a game may leave it to the ranks. */
  outcome: v.optional(Outcome),
  /** Seats with the same number are one side, and repeat its score and place. Absent where each plays alone. */
  team: v.optional(Whole),
  /** The player joined late or left early, so their score isn't comparable with others. */
  partial: v.optional(v.boolean()),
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
  /** The players are keeping the scores from view until the result. */
  readonly hidden?: boolean | undefined;
  /** How the match ended, in a game where the scores don't show that. */
  readonly ending?: HowItEnded | undefined;
}

/** The rank of a seat when the result is only a list of winners, which is empty until there is one. */
export function rankAmong(winners: readonly number[], seat: number): number | null {
  if (winners.length === 0) return null;
  return winners.includes(seat) ? 1 : winners.length + 1;
}

/** How a seat came out of a result that the players chose. */
export function declaredOutcome({ winners, result }: Omit<Declare, 'type'>, seat: number): Outcome {
  return winners.includes(seat) ? (result ?? (winners.length > 1 ? 'draw' : 'win')) : 'loss';
}

/** Null until there is a result. Unless the game says otherwise, one seat in first place wins and several draw. */
export function outcomeOf(seats: readonly Seat[], { rank, outcome }: Seat): Outcome | null {
  if (rank === null) return null;
  return outcome ?? (rank > 1 ? 'loss' : seats.filter((other) => other.rank === 1).length > 1 ? 'draw' : 'win');
}
