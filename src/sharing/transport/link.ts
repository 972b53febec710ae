import { signal, type ReadonlySignal } from '@preact/signals';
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
  /** Sends a message that is no part of the document. Messages arrive in order, but any may be lost. */
  sendMessage(message: Uint8Array): void;
  /** Returns the way to stop listening. A message that nothing listens for is dropped. */
  onMessage(listener: (message: Uint8Array) => void): () => void;
  close(): void;
}

/** The open links that may carry a club's news. On a phone with no club, nothing reads this. */
export const sharedLinks = signal<readonly Link[]>([]);

export function shareLink(link: Link): void {
  if (link.doc.isDestroyed) return;
  sharedLinks.value = [...sharedLinks.peek(), link];
  link.doc.on('destroy', () => void (sharedLinks.value = sharedLinks.peek().filter((other) => other !== link)));
}
