import { signal } from '@preact/signals';
import * as v from 'valibot';
import { records } from './store';
import { APP } from '../storage/rows';

/** Only what the player has chosen is stored, so that a default on one phone never overrules a choice on another. */
const StoredSettings = v.partial(
  v.object({
    theme: v.picklist(['system', 'dark', 'light']),
    /** Whether a table may turn its far half to face the player opposite. */
    faceFar: v.boolean(),
    /** Whether a card that the app expects stays hidden until it is played. */
    faceDown: v.boolean(),
    vibrate: v.boolean(),
    keepAwake: v.boolean(),
  }),
);
export type Settings = Required<v.InferOutput<typeof StoredSettings>>;

const DEFAULTS: Settings = { theme: 'system', faceFar: true, faceDown: false, vibrate: true, keepAwake: true };

export const storedSettings = records(APP, 'settings', { schema: StoredSettings });

export const settings = signal<Settings>(DEFAULTS);

export async function loadSettings(): Promise<void> {
  settings.value = { ...DEFAULTS, ...(await storedSettings.get('all')) };
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  storedSettings.update('all', (stored) => ({ ...stored, ...change }));
}
