import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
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

const Text = v.string();

/** A saved form of one text field. */
export function useText(owner: string, name: string): Form<string> {
  return useForm(owner, name, Text);
}
