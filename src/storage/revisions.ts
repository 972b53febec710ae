import { batch, signal } from '@preact/signals';

/** Counts changes to what is stored, here or in another tab. A list that reads it loads again when it moves. */
export const revision = signal(0);

/** Counts only the changes that may have touched a record. Most taps in a match don't. */
export const recordRevision = signal(0);

/** Counts only the times that another tab may have written. */
export const foreignRevision = signal(0);

/** Counts the times that the database may have come to differ from the records in memory. */
export let staleCount = 0;

export function markStale(): void {
  staleCount++;
}

/** The ids of the summaries that this tab has written or erased since `summary-cache.ts` last read them. */
export const touchedSummaries = new Set<string>();

let channel: BroadcastChannel | undefined;

export function logChanged(): void {
  revision.value++;
  channel?.postMessage(null);
}

/** Tells this page's screens at once, as the write itself may have to wait. */
export function changedInMemory(): void {
  batch(() => [revision.value++, recordRevision.value++]);
}

export function changed(): void {
  changedInMemory();
  channel?.postMessage(null);
}

function changedElsewhere(): void {
  markStale();
  changedInMemory();
  foreignRevision.value++;
}

export function watchOtherTabs(): void {
  channel = new BroadcastChannel('roundkeeper');
  channel.addEventListener('message', changedElsewhere);
  // A frozen tab misses messages.
  document.addEventListener('visibilitychange', () => document.hidden || changedElsewhere());
}
