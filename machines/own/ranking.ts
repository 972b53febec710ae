// Who has won, and in which place each side stands.
import { at } from '../kit/lists';
import { declaredOutcome, type Outcome } from '../kit/standing';
import type { Context } from './context';
import { compare } from './formula';
import { valuesOf, type Totals } from './scoring';
import { isOut, sideOf, sidesOf } from './seats';

/** For each seat, the first of the ways to win at once that it has met. It is null for one that is out or was denied. */
export function victoriesOf(context: Context, { figures }: Totals): (number | null)[] {
  const columns = context.game.definition.victories.map(({ holds }) => valuesOf(context.game, holds, figures));
  return context.seats.map((_, seat) => {
    const victory = columns.findIndex((column) => at(column, seat) !== 0);
    return victory < 0 || isOut(context, seat) || context.denied.includes(seat) ? null : victory;
  });
}

/** The seats that are out, first to last, in groups that went together. */
export function orderOut({ order, tally }: Context): readonly (readonly number[])[] {
  const seats = tally.out.map(({ seat }) => seat);
  const fits = order?.flat().length === seats.length && order.flat().every((seat) => seats.includes(seat));
  return fits ? order : seats.map((seat) => [seat]);
}

/** Whether a side has a score at all. Unless the game has tracks, it must have written a figure or played a whole round. */
export function isScored({ game, seats, tally, closed }: Context, seat: number): boolean {
  const { scores, tracks, fields } = game.definition;
  const hasEntry = (each: number): boolean =>
    fields.some(
      ({ when }, field) => when !== 'bid' && Object.keys(at(at(tally.sheets, each).fields, field)).length > 0,
    );
  const hasEndedRound = (each: number): boolean => closed.length > 0 && at(seats, each).left !== 0;
  return (
    scores.length > 0 &&
    (tracks.length > 0 ||
      fields.length === 0 ||
      sideOf(seats, seat).some((each) => hasEndedRound(each) || hasEntry(each)))
  );
}

export interface Place {
  readonly rank: number;
  readonly outcome: Outcome;
  /** The side's figure for each tiebreak. */
  readonly breaks: readonly number[];
  /** The index of the first tiebreak that separates this side from one that is otherwise level. */
  readonly tiebreak: number | null;
  /** The way in which this seat's side has won at once. */
  readonly victory: number | null;
}

/** What puts one side ahead of another, most important first. Tiebreaks follow. */
function meritsOf(context: Context, side: readonly number[], total: number, hasWon: boolean): number[] {
  const { wins } = context.game.definition;
  const best = (merit: (seat: number) => number): number => Math.max(...side.map(merit));
  if (wins === 'last-standing') {
    const groups = orderOut(context);
    const lasted = (seat: number): number =>
      isOut(context, seat) ? groups.findIndex((group) => group.includes(seat)) : groups.length;
    return [Number(hasWon), best(lasted)];
  }
  const stayed = best((seat) => at(context.seats, seat).left ?? context.round + 1);
  const hasScore = context.rulesVersion < 2 || isScored(context, at(side, 0));
  return [Number(hasWon), stayed, Number(hasScore), wins === 'lowest' ? -total : total];
}

/** By seat. Sides that are level after every tiebreak share a rank, and the next is skipped: 1, 1, 3. */
export function placesOf(context: Context, totals: Totals): Place[] {
  const { game, seats, claimed, declared } = context;
  const met = victoriesOf(context, totals);
  const won =
    claimed !== null && met[claimed] !== null ? met.map((each, seat) => (seat === claimed ? each : null)) : met;
  const columns = game.definition.tiebreaks.map((formula) => valuesOf(game, formula, totals.figures));
  const sides = sidesOf(seats).map((side) => {
    const victory = side.map((seat) => at(won, seat)).find((each) => each !== null) ?? null;
    const breaks = columns.map((column) => side.reduce((total, seat) => total + at(column, seat), 0));
    const merits = meritsOf(context, side, at(totals.totals, at(side, 0)), victory !== null);
    return { side, victory, breaks, merits: [...merits, ...breaks] };
  });
  const ranked = sides.map(({ merits, ...own }) => {
    const against = sides.map((other) => {
      const place = merits.findIndex((merit, each) => compare(merit, at(other.merits, each)) !== 0);
      return {
        rule: place - (merits.length - columns.length),
        isBehind: place >= 0 && at(merits, place) < at(other.merits, place),
      };
    });
    const decided = against.filter(({ rule }) => rule >= 0).map(({ rule }) => rule);
    const rank = 1 + against.filter(({ isBehind }) => isBehind).length;
    return { ...own, rank, tiebreak: decided.length > 0 ? Math.min(...decided) : null };
  });

  const leaders = ranked.filter(({ rank }) => rank === 1);
  const top = topOutcome(
    context,
    leaders.map(({ side }) => side),
  );
  const named = sides.filter(({ side }) => declared?.winners.includes(at(side, 0))).length;
  return seats.map((_, seat) => {
    const { side: _side, ...place } = at(
      ranked,
      ranked.findIndex(({ side }) => side.includes(seat)),
    );
    const outcome = declared ? declaredOutcome(declared, seat) : place.rank === 1 ? top : 'loss';
    return { ...place, outcome, rank: outcome === 'loss' ? Math.max(2, declared ? named + 1 : place.rank) : 1 };
  });
}

/** What the sides in first place get. If the last ones went out together, that is a draw or nobody wins. */
function topOutcome(context: Context, leaders: readonly (readonly number[])[]): Outcome {
  const { wins, ties } = context.game.definition;
  const areOut = leaders.flat().every((seat) => isOut(context, seat));
  const isAlone = sidesOf(context.seats).length === 1;
  if (areOut && isAlone && context.rulesVersion >= 2) return 'loss';
  if (leaders.length === 1) return 'win';
  return ties === 'draw' ? 'draw' : areOut && wins === 'last-standing' ? 'loss' : 'win';
}
