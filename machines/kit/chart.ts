import * as v from 'valibot';
import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventFrom,
  type SnapshotFrom,
} from 'xstate';
import { fail, ok, type Result } from './result';

export interface Chart<State, Event> {
  readonly initial: State;
  parse(event: unknown): Result<Event, string>;
  apply(state: State, event: Event): State | undefined;
}

/** Names the first thing wrong with a value, and where it is. */
export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown): Result<T, string> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  return fail(path ? `${path}: ${issue.message}` : issue.message);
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
