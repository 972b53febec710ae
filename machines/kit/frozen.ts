import type { AnyMachineSnapshot, StateValue } from 'xstate';

/**
 * A chart's state as plain data. It has only the parts of the context that differ from the start's, which leaves out
 * boards, rosters and compiled formulas.
 */
export interface Frozen {
  readonly value: StateValue;
  readonly changed: Readonly<Record<string, unknown>>;
}

/** Every game's state is a snapshot of its chart once its match has started. */
function snapshotOf(state: unknown): AnyMachineSnapshot {
  return state as AnyMachineSnapshot;
}

export function freeze(start: unknown, state: unknown): Frozen {
  const [{ context: first }, { value, context }] = [snapshotOf(start), snapshotOf(state)];
  return { value, changed: Object.fromEntries(Object.entries(context).filter(([key, part]) => part !== first[key])) };
}

export function thaw(start: unknown, { value, changed }: Frozen): unknown {
  const { machine, context } = snapshotOf(start);
  return machine.resolveState({ value, context: { ...context, ...changed } });
}
