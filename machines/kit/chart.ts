import type * as v from 'valibot';
import {
  createActor,
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventFrom,
  type SnapshotFrom,
  type StateValue,
} from 'xstate';
import { check } from './check';
import type { Result } from './result';

interface Chart<State, Event> {
  readonly initial: State;
  parse(event: unknown): Result<Event, string>;
  apply(state: State, event: Event): State | undefined;
}

/** The name of the deepest active state. */
export function innermost(value: StateValue | undefined): string | undefined {
  return typeof value === 'object' ? innermost(Object.values(value)[0]) : value;
}

/**
 * What XState's `transition()` builds anew on every call, at half the cost of a replay. The actor is never started, and
 * no action runs but `assign`.
 */
function inertScope(machine: AnyStateMachine): AnyActorScope {
  const self = createActor(machine);
  const nothing = (): void => undefined;
  const effects = { logger: nothing, defer: nothing, emit: nothing, stopChild: nothing, actionExecutor: nothing };
  return { self, system: self.system, id: '', sessionId: '', ...effects };
}

/** Turns a statechart and the schema of its events into a pure fold. */
export function chart<M extends AnyStateMachine>(
  machine: M,
  events: v.GenericSchema<unknown, EventFrom<M>>,
): Chart<SnapshotFrom<M>, EventFrom<M>> {
  const scope = inertScope(machine);
  return {
    initial: machine.getInitialSnapshot(scope) as SnapshotFrom<M>,
    parse: (event) => check(events, event),
    apply: (state, event) => {
      // XState ignores an unhandled event silently, so ask first.
      const snapshot: AnyMachineSnapshot = state;
      return snapshot.can(event) ? (machine.transition(snapshot, event, scope) as SnapshotFrom<M>) : undefined;
    },
  };
}
