import { signal, type ReadonlySignal } from '@preact/signals';
import type { Awareness } from 'y-protocols/awareness';
import type { Doc } from 'yjs';

/** A Yjs document that this phone shares with one other, and the connection that keeps the two copies in sync. */
export interface Link {
  /** The other phone's public key. */
  readonly peerKey: string;
  /** The two phones' X25519 shared key, which no third phone can work out. */
  readonly sharedKey: string;
  readonly doc: Doc;
  /** Whether the other phone has been heard in the last few seconds. */
  readonly up: ReadonlySignal<boolean>;
  close(): void;
}

/** In milliseconds, how often a phone sends a heartbeat, and how long without one counts as disconnected. */
const HEARTBEAT_INTERVAL = 1500;
const HEARTBEAT_TIMEOUT = 5000;

/** Follows the other phone's heartbeat, because a dead connection often fires no event. */
export function heartbeat(awareness: Awareness, onSilence?: () => void): Pick<Link, 'up'> & { stop: () => void } {
  const up = signal(false);
  let silence: ReturnType<typeof setTimeout> | undefined;
  const beat = (): void => awareness.setLocalState({});
  const beating = setInterval(beat, HEARTBEAT_INTERVAL);

  function fallSilent(): void {
    up.value = false;
    onSilence?.();
  }

  awareness.on('update', ({ added, updated }: { added: number[]; updated: number[] }, origin: unknown) => {
    if (origin === 'local') return;
    if ([...added, ...updated].some((client) => client !== awareness.clientID)) {
      clearTimeout(silence);
      silence = setTimeout(fallSilent, HEARTBEAT_TIMEOUT);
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
