import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear this site's storage when space runs low. Undefined where it can't. */
export const persisted = signal<boolean | undefined>(undefined);

async function learn(question: 'persist' | 'persisted'): Promise<void> {
  try {
    persisted.value = await navigator.storage[question]();
  } catch {
    // Plain HTTP and some WebKit builds have neither call.
  }
}

export function askToPersist(): Promise<void> {
  return learn('persist');
}

export function checkPersisted(): Promise<void> {
  return learn('persisted');
}
