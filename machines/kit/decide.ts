import type { GenericSchema } from 'valibot';
import { check, type Flaw } from './check';
import { fail, type Result } from './result';

/** The refusals that every game has. */
export type CommonRefusal = { readonly code: 'not-now' } | { readonly code: 'invalid'; readonly flaw: Flaw };

/**
 * Makes a game's `decide`: check the command, work out its event, then ask the chart whether it takes that. Where a
 * guard turns the event down, `whyNot` can name a better reason than the wrong moment.
 */
export function decider<State extends { can(event: Event): boolean }, Input, Command, Event, Refusal>(
  commands: GenericSchema<Input, Command>,
  workOut: (state: State, command: Command) => Result<Event, Refusal>,
  whyNot?: (state: State, command: Command) => Refusal | undefined,
): (state: State, input: Input) => Result<Event, Refusal | CommonRefusal> {
  return (state, input) => {
    const checked = check(commands, input);
    if (!checked.ok) return fail({ code: 'invalid', flaw: checked.error });
    const decision = workOut(state, checked.value);
    if (!decision.ok || state.can(decision.value)) return decision;
    return fail(whyNot?.(state, checked.value) ?? { code: 'not-now' });
  };
}
