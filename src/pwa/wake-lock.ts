/** Keeps the screen on until the returned function is called. Does nothing where the phone can't. */
export function keepAwake(): () => void {
  if (!('wakeLock' in navigator)) return (): void => {};

  const listening = new AbortController();
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function ask(): Promise<void> {
    if (asking || (lock && !lock.released) || document.visibilityState !== 'visible') return;
    asking = true;
    try {
      lock = await navigator.wakeLock.request('screen');
      if (listening.signal.aborted) await lock.release();
    } catch {
      // Refused on a low battery or without a gesture; the next tap asks again.
    } finally {
      asking = false;
    }
  }

  // The lock is lost whenever the page hides, and Safari may grant a new one only after a tap.
  for (const type of ['visibilitychange', 'click']) {
    document.addEventListener(type, () => void ask(), { capture: true, signal: listening.signal });
  }
  void ask();

  return (): void => {
    listening.abort();
    void lock?.release();
  };
}
