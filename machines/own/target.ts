// When a target ends a match, and what to ask if a corrected figure would have ended it in another round.
import { compare } from './formula';
import type { Context } from './machine';
import { blankTally, scoresOf, type Tally } from './tally';

/** Whether a total has reached the target. If totals start above it, they count down to it. */
export function reachesTarget({ game, players }: Context, tally: Tally): boolean {
  const { target } = game.definition;
  if (target === null) return false;
  const opening = scoresOf(game, blankTally(game.definition, players.length));
  const direction = opening.some(({ total }) => compare(total, target) > 0) ? -1 : 1;
  return scoresOf(game, tally).some(({ total }) => compare(total, target) * direction >= 0);
}

/** The first round that ended with the target reached, or null if none did. */
export function firstToReachTarget(context: Context): number | null {
  return context.closed.findIndex((tally) => reachesTarget(context, tally)) + 1 || null;
}

/** By the corrected figures, the match ended sooner, or hasn't ended yet. `round` is the last one that still stands. */
export interface TargetQuestion {
  readonly code: 'ended-sooner' | 'not-over';
  readonly round: number;
}

export function targetQuestion({ game, round, closed, reached, kept, declared }: Context): TargetQuestion | null {
  if (reached === kept || declared.length > 0) return null;
  if (reached !== null) return reached < round ? { code: 'ended-sooner', round: reached } : null;
  return closed.length === round && round !== game.definition.rounds ? { code: 'not-over', round } : null;
}
