import { useMemo } from 'preact/hooks';
import type { Chart } from '../../machines/kit/chart';
import { formSlot } from '../storage/forms';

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
