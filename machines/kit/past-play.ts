// A play that wasn't scored here: it was logged afterwards, or came from another app.
import * as v from 'valibot';
import { Name, NAME_LIMIT, Player, Whole } from './events';
import { at } from './lists';
import { Best, Line, LocalTime, Outcome, sidesOf, Source, type RuledStanding, type Seat } from './standing';

export const PAST_LIMITS = { seats: 100, lines: 500, title: 200, place: 200, note: 10_000, minutes: 100_000 } as const;

const text = (limit: number): v.GenericSchema<string> => v.pipe(Name, v.maxLength(limit));
const Title = text(PAST_LIMITS.title);
const Count = v.pipe(Whole, v.minValue(1));

export const PastSeat = v.object({
  player: v.object({ ...Player.entries, name: text(NAME_LIMIT) }),
  /** Null where no number was written. */
  score: v.nullable(v.pipe(v.number(), v.finite())),
  /** What was written as the score, where that isn't a number: "Decisive". */
  written: v.optional(Title),
  /** It is what the players said, whatever the scores are. */
  outcome: Outcome,
  /** The place that the players gave. Without one for every side that lost, the scores order those. */
  place: v.optional(Count),
  /** Seats with the same number are one side. In a co-operative play all have the same. */
  team: v.optional(Whole),
  /** These become the seat's tags. */
  roles: v.optional(v.array(Title)),
  starts: v.optional(v.boolean()),
  partial: v.optional(v.boolean()),
});
export type PastSeat = v.InferOutput<typeof PastSeat>;

export const PastGame = v.object({
  title: Title,
  /** The id of the app's game that it counts under, and where that game has variants, of the variant. */
  id: Name,
  variant: v.optional(Name),
  best: Best,
  /** Its number on BoardGameGeek. */
  bggId: v.optional(Count),
});
export type PastGame = v.InferOutput<typeof PastGame>;

export const PastPlay = v.object({
  game: PastGame,
  date: LocalTime,
  minutes: v.optional(v.pipe(Count, v.maxValue(PAST_LIMITS.minutes))),
  place: v.optional(text(PAST_LIMITS.place)),
  note: v.optional(text(PAST_LIMITS.note)),
  /** Empty where nobody wrote down who played. */
  seats: v.pipe(v.array(PastSeat), v.maxLength(PAST_LIMITS.seats)),
  lines: v.optional(v.pipe(v.array(Line), v.maxLength(PAST_LIMITS.lines))),
  /** The board, scenario or variant that was played, and the names of any expansions. */
  board: v.optional(Title),
  expansions: v.optional(v.array(Title)),
  /** How many plays it stands for, where that isn't one. */
  quantity: v.optional(Whole),
  /** `nothing` keeps it out of statistics, and `plays` out of all but the counts of plays and time. */
  countsFor: v.optional(v.picklist(['nothing', 'plays'])),
  cutShort: v.optional(v.boolean()),
  early: v.optional(v.boolean()),
  /** It has no result, so its seats' outcomes mean nothing. */
  abandoned: v.optional(v.boolean()),
});
export type PastPlay = v.InferOutput<typeof PastPlay>;

/** The parts that players write freely. They are edited as a match's details, and never by a correction. */
export const WORDS = ['place', 'note'] as const;
type Words = Pick<PastPlay, (typeof WORDS)[number]>;

/** The same, with this place and note instead of its own. */
export function withWords<T extends Words>(whole: T, { place, note }: Words): T {
  const { place: _, note: __, ...rest } = whole;
  return { ...rest, ...(place && { place }), ...(note && { note }) } as T;
}

/** A play as one source has it. */
export interface SourcedPlay {
  readonly source: Source;
  readonly play: PastPlay;
}

const ORDER = { win: 0, draw: 1, loss: 2 } as const;

/** By seat. Winners come first, then those who drew. Those who lost go by their places, or else by their scores. */
function ranksOf({ seats, game: { best } }: PastPlay): number[] {
  const sides = sidesOf(seats).map((side) => ({ ...at(seats, at(side, 0)), side }));
  const losers = sides.filter(({ outcome }) => outcome === 'loss');
  const hasPlaces = losers.every(({ place }) => place !== undefined);
  const hasScores = best !== null && losers.every(({ score }) => score !== null);
  function behind({ outcome, place, score }: PastSeat): number {
    if (outcome !== 'loss') return 0;
    if (hasPlaces) return place ?? 0;
    return hasScores ? (score ?? 0) * (best === 'highest' ? -1 : 1) : 0;
  }
  const isAhead = (a: PastSeat, b: PastSeat): boolean =>
    (ORDER[a.outcome] - ORDER[b.outcome] || behind(a) - behind(b)) < 0;
  const first = losers.length === sides.length ? 2 : 1;
  const ranks: number[] = [];
  for (const one of sides) {
    const rank = first + sides.filter((other) => isAhead(other, one)).length;
    for (const seat of one.side) ranks[seat] = rank;
  }
  return ranks;
}

function seatsOf(play: PastPlay): Seat[] {
  const ranks = ranksOf(play);
  return play.seats.map(({ player, score, written, outcome, team, partial, roles = [] }, seat) => ({
    playerId: player.id,
    name: player.name,
    score,
    ...(written && { written }),
    ...(play.abandoned ? { rank: null } : { rank: at(ranks, seat), outcome }),
    ...(team !== undefined && { team }),
    ...(partial && { partial }),
    tags: roles,
  }));
}

export function pastStanding({ source, play }: SourcedPlay): RuledStanding {
  const { game, date, minutes, place, note, lines, quantity, countsFor, cutShort, early } = play;
  return {
    status: play.abandoned ? 'abandoned' : 'finished',
    ...(game.variant && { title: game.title, variant: { id: game.variant, best: game.best } }),
    seats: seatsOf(play),
    cutShort,
    early,
    lines,
    past: {
      game: game.id,
      minutes,
      place,
      note,
      facts: {
        ...source,
        date,
        ...(game.bggId && { bggId: game.bggId }),
        ...(quantity !== undefined && { quantity }),
        ...(countsFor && { countsFor }),
      },
    },
  };
}
