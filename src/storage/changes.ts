import { signal } from '@preact/signals';

/** Counts changes to what is stored, here or in another tab. A list that reads it loads again when it moves. */
export const revision = signal(0);

/** Counts only the changes that may have touched a record. Most taps in a match don't. */
export const recordRevision = signal(0);

/** Counts only the times that another tab may have written. */
export const foreignRevision = signal(0);

let channel: BroadcastChannel | undefined;

export function logChanged(): void {
  revision.value++;
  channel?.postMessage(null);
}

export function changed(): void {
  recordRevision.value++;
  logChanged();
}

function changedElsewhere(): void {
  revision.value++;
  recordRevision.value++;
  foreignRevision.value++;
}

export function watchOtherTabs(): void {
  channel = new BroadcastChannel('roundkeeper');
  channel.addEventListener('message', changedElsewhere);
  // A frozen tab misses messages.
  document.addEventListener('visibilitychange', () => document.hidden || changedElsewhere());
}
