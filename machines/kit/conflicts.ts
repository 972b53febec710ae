import type { GameTypes } from './rules';

/**
 * How much of the table an entry depends on, which decides whether it conflicts with one from another phone.
 *
 * - `nothing`: it adds to whatever is there, in any phase.
 * - `phase`: it adds to whatever is there, but only in the phase that it was tapped in.
 * - `part`: it also sets one named part, so it conflicts with an earlier entry on that part. With `anyPhase`, it
 *   means the same after the match has moved on.
 * - `table`: it was worked out from all that the player saw, so it conflicts with any entry that they hadn't seen.
 */
export type Scope = 'nothing' | 'phase' | { readonly part: string; readonly anyPhase?: true } | 'table';

/** How a game handles entries that two phones make at the same time. */
export interface ConflictRules<G extends GameTypes = GameTypes> {
  scope(action: G['command'] | G['event']): Scope;
  /** Adjusts a command so that it means the same after the other players' events that reached the host first. */
  rebase?(command: G['command'], missed: readonly G['event'][]): G['command'];
}

export function part(...name: readonly (string | number)[]): { readonly part: string } {
  return { part: name.join(' ') };
}

/** The large button. Two taps on it take one step, and an entry that only adds doesn't hold it up. */
export const NEXT_STEP = part('next step');

/** Whether an entry counts only in the phase that it was tapped in. */
export function needsItsPhase(scope: Scope): boolean {
  return typeof scope === 'string' ? scope !== 'nothing' : !scope.anyPhase;
}

/** Whether an entry must be rejected because of an earlier one that its player hadn't seen. */
export function conflictsWith(own: Scope, other: Scope): boolean {
  if (typeof own === 'string') return own === 'table';
  return typeof other === 'string' ? other === 'table' : other.part === own.part;
}
