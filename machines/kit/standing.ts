import * as v from 'valibot';
import { Name, Whole, type Declare } from './events';
import { at } from './lists';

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
  /** Null in a game that scores don't decide. */ best: v.nullable(v.picklist(['highest', 'lowest'])),
  /** What a score counts, such as "Life", where that isn't what the game's scores usually do. */
  unit: v.optional(v.string()),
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
  /** Play stopped before the scores were final, by a concession or a win at once. They didn't decide, and set no record. */
  readonly cutShort?: boolean | undefined;
  /** The players finished before the game's last round or its target. The scores decided, but set no record. */
  readonly early?: boolean | undefined;
  /** How the match ended, in a game where the scores don't show that. */
  readonly ending?: HowItEnded | undefined;
}

/** A result that is only a list of seats. It means what it does in `Declare`. */
interface Winners {
  readonly winners: readonly number[];
  readonly result?: Declare['result'];
}

/** How a seat came out of such a result. */
export function declaredOutcome({ winners, result }: Winners, seat: number): Outcome {
  return winners.includes(seat) ? (result ?? (winners.length > 1 ? 'draw' : 'win')) : 'loss';
}

/** A seat's place when the result is only a list of winners, in a game without teams. */
export function placeAmong(result: Winners, seat: number): { rank: number; outcome: Outcome } {
  const outcome = declaredOutcome(result, seat);
  return { rank: outcome === 'loss' ? Math.max(2, result.winners.length + 1) : 1, outcome };
}

/** Each side's seats, in the order of its first. A seat with no team is a side by itself. */
export function sidesOf(seats: readonly Pick<Seat, 'team'>[]): number[][] {
  const teams = seats.map(({ team }, seat) => team ?? -1 - seat);
  return [...new Set(teams)].map((team) => [...teams.keys()].filter((seat) => at(teams, seat) === team));
}

/** A player or a team, with its one score and place. */
export interface Side extends Pick<Seat, 'score' | 'rank'> {
  readonly seats: readonly number[];
  readonly members: readonly Seat[];
  readonly outcome: Outcome | null;
}

export function sidesIn({ seats }: Pick<Standing, 'seats'>): Side[] {
  return sidesOf(seats).map((side) => {
    const first = at(seats, at(side, 0));
    const members = side.map((seat) => at(seats, seat));
    return { seats: side, members, score: first.score, rank: first.rank, outcome: outcomeOf(seats, first) };
  });
}

/** Null until there is a result. Unless the game says otherwise, one seat in first place wins and several draw. */
export function outcomeOf(seats: readonly Seat[], { rank, outcome }: Seat): Outcome | null {
  if (rank === null) return null;
  return outcome ?? (rank > 1 ? 'loss' : seats.filter((other) => other.rank === 1).length > 1 ? 'draw' : 'win');
}
