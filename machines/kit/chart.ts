import * as v from 'valibot';
import { initialTransition, transition, type AnyStateMachine, type EventFrom, type SnapshotFrom } from 'xstate';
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
  const erased: AnyStateMachine = machine;
  return {
    initial: initialTransition(erased)[0],
    parse: (event) => check(events, event),
    // XState ignores an unhandled event silently, so ask first.
    apply: (state, event) => {
      const snapshot: SnapshotFrom<AnyStateMachine> = state;
      return snapshot.can(event) ? transition(erased, snapshot, event)[0] : undefined;
    },
  };
}
