import type * as v from 'valibot';
import {
  assertEvent,
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventFrom,
  type EventObject,
  type SnapshotFrom,
  type StateValue,
} from 'xstate';
import { check, type Flaw } from './check';
import type { Result } from './result';

/** A statechart as a pure fold over its events. */
export interface Chart<State, Event> {
  /** The state before the first event. */
  readonly initial: State;
  /** Checks a stored event's shape. */
  parse(event: unknown): Result<Event, Flaw>;
  /** The next state, or undefined when the chart can't take the event. */
  apply(state: State, event: Event): State | undefined;
}

/** The name of the deepest active state. */
export function innermost(value: StateValue | undefined): string | undefined {
  return typeof value === 'object' ? innermost(Object.values(value)[0]) : value;
}

/** Makes the argument of `assign` for an action that only one type of event, or a few, can cause. */
type FromEvent<Context, Event extends EventObject> = <Type extends Event['type']>(
  type: Type | Type[],
  change: (context: Context, event: Extract<Event, { type: Type }>) => Partial<Context>,
) => (step: { context: Context; event: Event }) => Partial<Context>;

export function fromEvent<Context, Event extends EventObject>(): FromEvent<Context, Event> {
  return (type, change) =>
    ({ context, event }) => {
      assertEvent<EventObject, string>(event, type);
      return change(context, event as Parameters<typeof change>[1]);
    };
}

export function chart<M extends AnyStateMachine>(
  machine: M,
  events: v.GenericSchema<unknown, EventFrom<M>>,
): Chart<SnapshotFrom<M>, EventFrom<M>> {
  const anyMachine: AnyStateMachine = machine;
  return {
    initial: initialTransition(anyMachine)[0] as SnapshotFrom<M>,
    parse: (event) => check(events, event),
    apply: (state, event) => {
      // XState ignores an unhandled event silently, so ask first.
      const snapshot: AnyMachineSnapshot = state;
      return snapshot.can(event) ? (transition(anyMachine, snapshot, event)[0] as SnapshotFrom<M>) : undefined;
    },
  };
}
