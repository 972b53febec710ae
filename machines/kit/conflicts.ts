import type { GameRecord, GameTypes } from './rules';
import type { Commit, Opening } from './secrets';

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

/** What a game adds to its rules on several phones: how entries that cross are handled, and what belongs to whom. */
export interface ConflictRules<G extends GameTypes = GameTypes> {
  scope(action: G['command'] | G['event']): Scope;
  /** Adjusts a command so that it means the same after the other players' events that reached the host first. */
  rebase?(command: G['command'], missed: readonly G['event'][]): G['command'];
  /** A key that names the phase, by which a tap that was made in an earlier one is told. */
  phase(view: G['view']): string;
  /** The command that makes an event again, where that isn't the event itself. Undefined if none does. */
  commandOf?(event: G['event']): G['command'] | undefined;
  /** Whether an event would mean something else without an earlier one, although the two don't conflict. `state` is the one before that. */
  dependsOn?(event: G['event'], earlier: G['event'], state: G['state']): boolean;
  /** The seat whose gang or secret an entry changes. Another seat's phone needs its leave. */
  owner?(state: G['state'], action: G['command'] | G['event']): number | undefined;
  /** The seat that brought a record to the match. */
  recordOwner?(state: G['state'], record: Omit<GameRecord, 'value'>): number | undefined;
  /** An event of a match that is about to be shared, with commitments in place of its secrets. `state` is the one before it. */
  conceal?(state: G['state'], event: G['event'], commit: Commit): G['event'];
  /** What an event reveals, for every phone to check. `state` is the one before it. */
  openings?(state: G['state'], event: G['event']): readonly { commitment: string; opening: Opening }[];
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
