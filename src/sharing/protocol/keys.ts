import { scalarMultBase, sharedKey } from '@stablelib/x25519';
import { fromHexString, toHexString } from 'lib0/buffer';
import { digest } from 'lib0/hash/sha256';

// A page that a relay serves over plain HTTP has no `crypto.subtle`, so these come from packages.

export function randomHex(bytes: number): string {
  return toHexString(crypto.getRandomValues(new Uint8Array(bytes)));
}

export function hash(...parts: readonly string[]): string {
  return toHexString(digest(new TextEncoder().encode(parts.join(' '))));
}

export function publicKey(privateKey: string): string {
  return toHexString(scalarMultBase(fromHexString(privateKey)));
}

/** The X25519 shared key of this phone and another. Undefined if `peerKey` is not a usable key. */
export function sharedKeyWith(privateKey: string, peerKey: string): string | undefined {
  try {
    return toHexString(sharedKey(fromHexString(privateKey), fromHexString(peerKey), true));
  } catch {
    return undefined;
  }
}
