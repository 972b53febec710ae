import { signal, type ReadonlySignal } from '@preact/signals';
import type { Awareness } from 'y-protocols/awareness';
import type { Doc } from 'yjs';

/** A Yjs document that this phone shares with one other, and whatever keeps the two copies alike. */
export interface Link {
  /** The other phone's public key. */
  readonly peer: string;
  /** What the two phones' keys agree on. No third phone can work it out. */
  readonly pact: string;
  readonly doc: Doc;
  /** Whether the other phone has been heard in the last few seconds. */
  readonly up: ReadonlySignal<boolean>;
  close(): void;
}

/** In milliseconds, how often a phone shows that it is there, and how long it may go unheard. */
const BEAT = 1500;
const SILENCE = 5000;

interface Pulse {
  readonly up: ReadonlySignal<boolean>;
  stop(this: void): void;
}

/** Follows the other phone's heartbeat, as a connection that has died often doesn't say so. */
export function pulse(awareness: Awareness, onSilence?: () => void): Pulse {
  const up = signal(false);
  let silence: ReturnType<typeof setTimeout> | undefined;
  const beat = (): void => awareness.setLocalState({});
  const beating = setInterval(beat, BEAT);

  function fallSilent(): void {
    up.value = false;
    onSilence?.();
  }

  awareness.on('update', ({ added, updated }: { added: number[]; updated: number[] }, origin: unknown) => {
    if (origin === 'local') return;
    if ([...added, ...updated].some((client) => client !== awareness.clientID)) {
      clearTimeout(silence);
      silence = setTimeout(fallSilent, SILENCE);
      // Answered at once, so that a phone which has just come back doesn't wait for the next beat.
      if (!up.peek()) beat();
      up.value = true;
    } else if (awareness.getStates().size <= 1) {
      clearTimeout(silence);
      up.value = false;
    }
  });

  function stop(): void {
    clearInterval(beating);
    clearTimeout(silence);
    up.value = false;
  }

  return { up, stop };
}
