import type { Vocabulary } from './rules';

/**
 * How much of the table an entry depends on, which tells whether it still stands when another phone's got in first.
 *
 * - `nothing`: it adds to whatever is there, in any phase.
 * - `phase`: it adds to whatever is there, but only in the phase that it was tapped in.
 * - `part`: it also sets one named part, so it gives way to another entry on that part.
 * - `table`: it was worked out from all that the player saw, so it gives way to any other entry.
 */
export type Reach = 'nothing' | 'phase' | { readonly part: string } | 'table';

/** What a game says about entries that cross on their way from two phones. */
export interface Together<G extends Vocabulary = Vocabulary> {
  reach(step: G['command'] | G['event']): Reach;
  /** The command as it was meant, given the other players' events that got in just before it. */
  after?(command: G['command'], missed: readonly G['event'][]): G['command'];
}

export function part(...name: readonly (string | number)[]): Reach {
  return { part: name.join(' ') };
}

/** The large button. Two taps on it take one step, and an entry that only adds doesn't hold it up. */
export const NEXT_STEP = part('next step');

/** Whether an entry has to give way to one that its player hadn't seen. */
export function givesWay(own: Reach, other: Reach): boolean {
  if (typeof own === 'string') return own === 'table';
  return typeof other === 'string' ? other === 'table' : other.part === own.part;
}
