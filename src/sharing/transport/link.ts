import type { ReadonlySignal } from '@preact/signals';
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
