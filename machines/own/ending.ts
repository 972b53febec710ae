// When a match ends, and what the players must be asked before its result is known.
import { at, clamp } from '../kit/lists';
import { memoized } from '../kit/memo';
import type { ClosedRound, Context, Seat } from './context';
import { LIMITS } from './definition';
import { compare } from './formula';
import type { OwnGame } from './game';
import { isScored, victoriesOf } from './ranking';
import { endedNow, totalsNow, totalsOf, valuesOf } from './scoring';
import { isDecided, isOut, sidesOf } from './seats';
import { blankSheet, hasWritten } from './tally';

/** How many rounds this many players play, if that is fixed. */
export function roundsFor(game: OwnGame, players: number): number | null {
  const { rounds } = game.definition;
  if (rounds === null) return null;
  const figures = [{ values: new Map([['players', players]]), team: 0, isPresent: true }];
  return clamp(Math.floor(at(valuesOf(game, rounds, figures), 0)), 1, LIMITS.rounds);
}

/** The seats as they were at the end of a round, before anyone left after it or brought a total to a later one. */
function seatsIn(seats: readonly Seat[], round: number): Seat[] {
  return seats.map(({ joined, left, ...seat }) => ({
    ...seat,
    joined: joined && joined.round > round ? { ...joined, total: 0 } : joined,
    left: left !== null && left < round ? left : null,
  }));
}

/** Each seat's total before anything is entered. */
export function openingTotals(context: Context): readonly number[] {
  const { game, seats } = context;
  const blank = { sheets: seats.map(() => blankSheet(game.definition)), out: [] };
  return totalsOf({ ...context, seats: seats.map((seat) => ({ ...seat, joined: null, left: null })) }, blank, 1).totals;
}

/** Whether the totals start above the target, and so count down to it. */
const countsDown = memoized(
  ({ game, seats }: Context, _target: number) => [game, seats],
  (context, target) => openingTotals(context).some((total) => compare(total, target) > 0),
);

/** Whether a round ended with the target reached, or with `endsWhen` holding. */
export const reachesTarget = memoized(
  ({ seats }: Context, ended: ClosedRound, _round: number) => [ended, seats],
  (context, ended, round): boolean => {
    const { game, seats } = context;
    const { target, endsWhen } = game.definition;
    if (target === null && endsWhen === null) return false;
    const { totals, figures } = totalsOf({ ...context, seats: seatsIn(seats, round) }, ended.tally, round, ended);
    const isAnyone = (column: readonly boolean[]): boolean =>
      column.some((is, seat) => is && at(figures, seat).isPresent);
    if (endsWhen !== null && isAnyone(valuesOf(game, endsWhen, figures).map(Boolean))) return true;
    if (target === null) return false;
    const direction = countsDown(context, target) ? -1 : 1;
    return isAnyone(totals.map((total) => compare(total, target) * direction >= 0));
  },
);

/** The first round, from `from` on, that ended with the target reached, or null if none did. */
export function firstToReachTarget(context: Context, from: number): number | null {
  const reaches = (ended: ClosedRound, place: number): boolean =>
    place + 1 >= from && reachesTarget(context, ended, place + 1);
  return context.closed.findIndex(reaches) + 1 || null;
}

/** Whether the match would be over if the round in play ended now. */
export function isLastRound(context: Context): boolean {
  return context.round === context.rounds || reachesTarget(context, endedNow(context), context.round);
}

/** Whether play that has stopped did so before the game's own end, where it has one. */
export function endedEarly(context: Context): boolean {
  const { game, seats, rounds, round, closed, step } = context;
  const { target, endsWhen, fields } = game.definition;
  // A game that is only counted at the end takes no steps.
  const hasEnd = step > 0 && (rounds !== null || target !== null || endsWhen !== null);
  if (!hasEnd || closed.length === round || context.reached !== null || isDecided(context)) return false;
  const isPlayed =
    !fields.some(({ when }) => when === 'round') || seats.some((_, seat) => hasWritten(context, seat, round));
  return !isPlayed || !isLastRound(context);
}

/** By the corrected figures, the match ended sooner, or hasn't ended yet. `round` is the last one that still stands. */
export interface TargetQuestion {
  readonly code: 'ended-sooner' | 'not-over';
  readonly round: number;
}

export function targetQuestion({ rounds, round, closed, reached, kept, declared }: Context): TargetQuestion | null {
  if (reached === kept || declared) return null;
  if (reached !== null) return reached < round ? { code: 'ended-sooner', round: reached } : null;
  return closed.length === round && round !== rounds ? { code: 'not-over', round } : null;
}

/** Players have met a way to win at once, and only the table knows whether it stands, or whose does. */
export interface VictoryQuestion {
  readonly code: 'victory';
  readonly claims: readonly { readonly seat: number; readonly victory: number }[];
}

/** During play any such player is asked about. Once it has stopped, one side alone has won, unless another was denied. */
export function victoryQuestion(context: Context, hasStopped: boolean): VictoryQuestion | null {
  if (context.game.definition.victories.length === 0) return null;
  const met = victoriesOf(context, totalsNow(context, hasStopped));
  if (context.claimed !== null && met[context.claimed] !== null) return null;
  const claims = met.flatMap((victory, seat) => (victory === null ? [] : { seat, victory }));
  const sides = new Set(claims.map(({ seat }) => at(context.seats, seat).team));
  return sides.size > (hasStopped && context.denied.length === 0 ? 1 : 0) ? { code: 'victory', claims } : null;
}

/** Whether the order of the taps may not be the order at the table, as when two sides went out at one step. */
export function needsOrder(context: Context): boolean {
  const { game, seats, tally, rulesVersion } = context;
  if (rulesVersion < 2 || game.definition.wins !== 'last-standing') return false;
  const exits = sidesOf(seats)
    .filter((side) => side.every((seat) => isOut(context, seat)))
    .map((side) => tally.out.findLast(({ seat }) => side.includes(seat)));
  const isDoubtful = exits.length > 1 && exits.some((exit) => exit?.isDoubtful);
  return isDoubtful || new Set(exits.map((exit) => exit?.step)).size < exits.length;
}

/** Whether the figures can't say who won: there is nothing to rank by, or nobody to rank against. */
export function needsVerdict(context: Context): boolean {
  const { game, seats, rulesVersion } = context;
  const { wins, tracks, scores, tiebreaks } = game.definition;
  if (victoriesOf(context, totalsNow(context, true)).some((victory) => victory !== null)) return false;
  const everyone = [...seats.keys()];
  if (rulesVersion >= 2 && sidesOf(seats).length === 1) return !everyone.every((seat) => isOut(context, seat));
  if (wins === 'last-standing') {
    return tiebreaks.length === 0 && tracks.every(({ out }) => out === null) && context.tally.out.length === 0;
  }
  return rulesVersion < 2 ? scores.length === 0 : !everyone.some((seat) => isScored(context, seat));
}
