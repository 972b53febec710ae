// Tells a club when its work won't get in the player's way. It is loaded before the club, which waits for it too.
import { computed } from '@preact/signals';
import { route } from '../../ui/navigation';

/** In milliseconds, how long a player who is playing or typing has to have left the phone alone. */
const MOMENT = 1000;

export const isPlaying = computed(() => route.value.startsWith('#/match/'));

let touchedAt: number | undefined;

function timeToWait(): number {
  if (touchedAt === undefined) {
    const note = (): void => void (touchedAt = performance.now());
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'input'])
      addEventListener(type, note, { capture: true, passive: true });
    touchedAt = performance.now();
  }
  const left = touchedAt + MOMENT - performance.now();
  if (left <= 0 || document.hidden) return 0;
  return isPlaying.peek() || document.activeElement?.matches('textarea, input:read-write') ? left : 0;
}

/** Resolves once the player has paused, or has left the match or the page. */
export async function calm(): Promise<void> {
  for (let wait = timeToWait(); wait > 0; wait = timeToWait()) {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      for (const type of ['hashchange', 'visibilitychange'])
        addEventListener(type, resolve, { signal: waiting.signal });
    });
    waiting.abort();
  }
}
