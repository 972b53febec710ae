import type { GenericSchema } from 'valibot';
import { check, type Flaw } from './check';
import { fail, type Result } from './result';

/** The refusals that every game has. */
export type CommonRefusal = { readonly code: 'not-now' } | { readonly code: 'invalid'; readonly flaw: Flaw };

/** What `decide` can ask for besides the state. */
export interface Lookup<Event = unknown> {
  /** The match's key, by which records know it. */
  readonly key: string;
  /** The events that stand, first to last. */
  past(): readonly Event[];
  /** The present value of one of the records that `Rules.reads` names, or undefined if there is none. */
  record(kind: string, id: string): unknown;
}

/** The lookup of a match that hasn't begun. */
export const NO_LOOKUP: Lookup<never> = { key: '', past: () => [], record: () => undefined };

/**
 * Makes a game's `decide`: check the command, work out its event, then ask the chart whether it takes that. Where a
 * guard turns the event down, `whyNot` can name a better reason than the wrong moment.
 */
export function decider<State extends { can(event: Event): boolean }, Input, Command, Event, Refusal>(
  commands: GenericSchema<Input, Command>,
  workOut: (state: State, command: Command, lookup: Lookup<Event>) => Result<Event, Refusal>,
  whyNot?: (state: State, command: Command) => Refusal | undefined,
): (state: State, input: Input, lookup?: Lookup<Event>) => Result<Event, Refusal | CommonRefusal> {
  return (state, input, lookup = NO_LOOKUP) => {
    const checked = check(commands, input);
    if (!checked.ok) return fail({ code: 'invalid', flaw: checked.error });
    const decision = workOut(state, checked.value, lookup);
    if (!decision.ok || state.can(decision.value)) return decision;
    return fail(whyNot?.(state, checked.value) ?? { code: 'not-now' });
  };
}
