import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Chart } from '../../machines/kit/chart';
import { formSlot } from '../storage/forms';

export interface Form<T> {
  /** Undefined until it is first set, and again once it is discarded. */
  readonly value: T | undefined;
  set(this: void, value: T): void;
  /** Call it when the work is finished too. */
  discard(this: void): void;
}

function readable<T>(schema: v.GenericSchema<unknown, T>, stored: unknown): T | undefined {
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : undefined;
}

/**
 * Work in progress that outlives a reload, Back and a closed sheet. `owner` is what it belongs to: a game's id for its
 * setup, `play.key` in a match, or a record's id in its editor. The schema must take every half-finished value, as a
 * form that doesn't fit it reads as absent. Store what the player entered, never a copy of a record that it only uses.
 */
export function useForm<T>(owner: string, name: string, schema: v.GenericSchema<unknown, T>): Form<T> {
  const slot = formSlot(owner, name);
  const stored = slot.value.value;
  return {
    value: useMemo(() => readable(schema, stored), [schema, stored]),
    set: (value) => slot.set(value),
    discard: () => slot.set(undefined),
  };
}

export interface ChartForm<State, Event> {
  readonly state: State;
  /** Whether it has taken any event. */
  readonly begun: boolean;
  /** False if the chart can't take the event now. */
  send(this: void, event: Event): boolean;
  /** Takes back the last event. */
  undo(this: void): void;
  discard(this: void): void;
}

/** The stored events that the chart takes, up to the first that it doesn't, and the state that they lead to. */
function fold<State, Event>(chart: Chart<State, Event>, stored: unknown): { events: Event[]; state: State } {
  const events: Event[] = [];
  let state = chart.initial;
  for (const each of Array.isArray(stored) ? stored : []) {
    const event = chart.parse(each);
    const next = event.ok ? chart.apply(state, event.value) : undefined;
    if (!event.ok || next === undefined) break;
    events.push(event.value);
    state = next;
  }
  return { events, state };
}

/** A saved form that has steps or secrets. Its events are stored, and a statechart in `machines/` folds them. */
export function useChartForm<State, Event>(
  owner: string,
  name: string,
  chart: Chart<State, Event>,
): ChartForm<State, Event> {
  const slot = formSlot(owner, name);
  const stored = slot.value.value;
  const shown = useMemo(() => fold(chart, stored), [chart, stored]);
  // One tap may send several events before the next render.
  const latest = (): typeof shown => (slot.value.peek() === stored ? shown : fold(chart, slot.value.peek()));
  const save = (events: readonly Event[]): void => slot.set(events.length > 0 ? events : undefined);
  return {
    state: shown.state,
    begun: shown.events.length > 0,
    send(event) {
      const { events, state } = latest();
      const taken = chart.parse(event).ok && chart.apply(state, event) !== undefined;
      if (taken) save([...events, event]);
      return taken;
    },
    undo: () => save(latest().events.slice(0, -1)),
    discard: () => save([]),
  };
}
