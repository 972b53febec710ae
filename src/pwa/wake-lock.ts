import { signal } from '@preact/signals';
import { isHomeScreenApp, sleepsOnceInstalled } from './apple';

/** Whether the screen will sleep in a match all the same: the browser has no working Wake Lock, or refused it after a tap. */
export const screenSleeps = signal(false);

export function canKeepAwake(): boolean {
  return 'wakeLock' in navigator && !(isHomeScreenApp() && sleepsOnceInstalled());
}

/** Keeps the screen on until the returned function is called, where the phone can. */
export function keepAwake(): () => void {
  if (!canKeepAwake()) {
    screenSleeps.value = true;
    return (): void => {};
  }

  const listening = new AbortController();
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function ask(tapped: boolean): Promise<void> {
    if (asking || (lock && !lock.released) || document.visibilityState !== 'visible') return;
    asking = true;
    try {
      lock = await navigator.wakeLock.request('screen');
      screenSleeps.value = false;
      if (listening.signal.aborted) await lock.release();
    } catch {
      // Refused on a low battery or without a gesture; the next tap asks again.
      if (tapped) screenSleeps.value = true;
    } finally {
      asking = false;
    }
  }

  // The lock is lost whenever the page hides, and Safari may grant a new one only after a tap.
  for (const type of ['visibilitychange', 'click']) {
    document.addEventListener(type, () => void ask(type === 'click'), { capture: true, signal: listening.signal });
  }
  void ask(false);

  return (): void => {
    listening.abort();
    void lock?.release();
  };
}
