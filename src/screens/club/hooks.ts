import { effect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Club } from '../../club/club';
import { revision } from '../../storage/revisions';
import { runClub, running, type Running } from './running';

/** In milliseconds, the least time between two readings of a large phone while news pours in. */
const READING_GAP = 400;
const MINUTE = 60_000;

/** The phone's club, once it has been opened. */
export function useRunning(): Running | undefined {
  useEffect(runClub, []);
  return running.value;
}

/** The time, to the minute, for words such as "5 minutes ago". */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** What `read` finds, read again whenever the club or the phone's data changes. A reading that fails leaves the last. */
export function useReading<T>(club: Club | undefined, read: (club: Club) => Promise<T>): T | undefined {
  const [found, setFound] = useState<{ club: Club; value: T }>();
  useEffect(() => {
    if (!club) return undefined;
    const state = { isStale: false, isBusy: false, isShown: true };
    async function refresh(of: Club): Promise<void> {
      state.isStale = true;
      if (state.isBusy) return;
      state.isBusy = true;
      while (state.isStale && state.isShown) {
        state.isStale = false;
        await read(of).then(
          (value) => setFound({ club: of, value }),
          () => undefined,
        );
        await new Promise((resolve) => setTimeout(resolve, READING_GAP));
      }
      state.isBusy = false;
    }
    const stop = effect(() => (club.revision.value, revision.value, queueMicrotask(() => void refresh(club))));
    return () => ((state.isShown = false), stop());
  }, [club, read]);
  return found && found.club === club ? found.value : undefined;
}
