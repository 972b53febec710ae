import type * as v from 'valibot';
import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventFrom,
  type SnapshotFrom,
  type StateValue,
} from 'xstate';
import { check } from './check';
import type { Result } from './result';

export interface Chart<State, Event> {
  readonly initial: State;
  parse(event: unknown): Result<Event, string>;
  apply(state: State, event: Event): State | undefined;
}

/** The name of the deepest active state. */
export function innermost(value: StateValue | undefined): string | undefined {
  return typeof value === 'object' ? innermost(Object.values(value)[0]) : value;
}

/** Turns a statechart and the schema of its events into a pure fold. */
export function chart<M extends AnyStateMachine>(
  machine: M,
  events: v.GenericSchema<unknown, EventFrom<M>>,
): Chart<SnapshotFrom<M>, EventFrom<M>> {
  return {
    initial: initialTransition<AnyStateMachine>(machine)[0] as SnapshotFrom<M>,
    parse: (event) => check(events, event),
    apply: (state, event) => {
      // XState ignores an unhandled event silently, so ask first.
      const snapshot: AnyMachineSnapshot = state;
      return snapshot.can(event) ? transition(machine, state, event)[0] : undefined;
    },
  };
}
