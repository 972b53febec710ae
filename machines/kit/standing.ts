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
  /** What a past play has in place of a score: "Decisive". */
  written: v.optional(Name),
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

/** Which score wins. Null in a game that scores don't decide. */
export const Best = v.nullable(v.picklist(['highest', 'lowest']));

/** Which of several sets of rules a match was played by. Its id outlasts a change of name. */
export const Variant = v.object({
  id: Name,
  best: Best,
  /** What a score counts, such as "Life", where that isn't what the game's scores usually do. */
  unit: v.optional(v.string()),
});
export type Variant = v.InferOutput<typeof Variant>;

/**
 * One line of a score sheet, with the points that it gave each seat's side over the whole match. Null is a blank. The label
 * is the players' own words, or a code that the game's `lineName` words.
 */
export const Line = v.object({ label: Name, scores: v.array(v.nullable(v.number())) });
export type Line = v.InferOutput<typeof Line>;

function isOnCalendar(date: string): boolean {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = date.split(/\D/).map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return date >= '1970-01-02' && day >= 1 && day <= days && hour < 24 && minute < 60 && second < 60;
}

/** A date as the players' own clock gave it, with no zone: `2026-12-25`, or `2026-12-25 18:30:00`. */
export const LocalTime = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?$/), v.check(isOnCalendar));

/** The id of the rules that replay a past play, whichever game it was of. */
export const PAST = 'past';

/** Where a past play came from. */
export const Source = v.object({
  app: v.picklist(['logged', 'bg-stats', 'bgg', 'csv']),
  /** Every id by which it is known, each with its kind: `uuid:…`, `bgg:…`. None has a space. */
  ids: v.pipe(v.array(Name), v.nonEmpty()),
  /** When it was last changed there, if the source says. */
  changedAt: v.optional(LocalTime),
});
export type Source = v.InferOutput<typeof Source>;

/** What lists, statistics and imports need of a past play. `PastPlay` explains the fields. */
export const PastFacts = v.object({
  ...Source.entries,
  date: LocalTime,
  bggId: v.optional(Whole),
  quantity: v.optional(Whole),
  countsFor: v.optional(v.picklist(['nothing', 'plays'])),
});
export type PastFacts = v.InferOutput<typeof PastFacts>;

/** What a past play says itself, and a match that is played here takes from its rules and the clock. */
export interface PastStanding {
  readonly game: string;
  readonly minutes: number | undefined;
  readonly place: string | undefined;
  readonly note: string | undefined;
  readonly facts: PastFacts;
}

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
  /** What the scores are made of, once the match has its result. */
  readonly lines?: readonly Line[] | undefined;
}

/** A standing as a game's rules give it. */
export interface RuledStanding extends Standing {
  readonly past?: PastStanding;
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
export interface Side extends Pick<Seat, 'score' | 'written' | 'rank'> {
  readonly seats: readonly number[];
  readonly members: readonly Seat[];
  readonly outcome: Outcome | null;
}

export function sidesIn({ seats }: Pick<Standing, 'seats'>): Side[] {
  return sidesOf(seats).map((side) => {
    const first = at(seats, at(side, 0));
    const members = side.map((seat) => at(seats, seat));
    const { score, written, rank } = first;
    return { seats: side, members, score, ...(written && { written }), rank, outcome: outcomeOf(seats, first) };
  });
}

/** Null until there is a result. Unless the game says otherwise, one seat in first place wins and several draw. */
export function outcomeOf(seats: readonly Seat[], { rank, outcome }: Seat): Outcome | null {
  if (rank === null) return null;
  return outcome ?? (rank > 1 ? 'loss' : seats.filter((other) => other.rank === 1).length > 1 ? 'draw' : 'win');
}
