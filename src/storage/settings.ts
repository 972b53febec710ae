import { signal } from '@preact/signals';
import * as v from 'valibot';
import { APP, records } from './records';

export const Settings = v.object({
  theme: v.optional(v.picklist(['system', 'dark', 'light']), 'system'),
  /** Whether a table may turn its far half to face the player opposite. */
  faceFar: v.optional(v.boolean(), true),
  vibrate: v.optional(v.boolean(), true),
  keepAwake: v.optional(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof Settings>;

const store = records(APP, 'settings', Settings);

export const settings = signal<Settings>(v.parse(Settings, {}));

export async function loadSettings(): Promise<void> {
  settings.value = (await store.get('all')) ?? settings.peek();
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  store.update('all', (stored) => ({ ...(stored ?? settings.peek()), ...change }));
}
