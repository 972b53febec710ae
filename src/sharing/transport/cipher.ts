// XChaCha20-Poly1305, from a package because a page that a relay serves over plain HTTP has no `crypto.subtle`.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToNumberBE, concatBytes, managedNonce, numberToBytesBE } from '@noble/ciphers/utils.js';
import { fromHexString } from 'lib0/buffer';
import { hash } from '../protocol/keys';

/** Each message starts with a random nonce of its own. */
const cipherWith = managedNonce(xchacha20poly1305);
/** In bytes, the length of a message's number. */
const NUMBER_LENGTH = 6;

/** The key for one purpose. At least one of `parts` has to be a secret. */
export function deriveKey(purpose: string, ...parts: readonly string[]): Uint8Array {
  return fromHexString(hash('roundkeeper', purpose, ...parts));
}

export function encrypt(key: Uint8Array, message: Uint8Array): Uint8Array {
  return cipherWith(key).encrypt(message);
}

/** Undefined if the bytes were changed, or were made with another key. */
export function decrypt(key: Uint8Array, bytes: Uint8Array): Uint8Array | undefined {
  try {
    return cipherWith(key).decrypt(bytes);
  } catch {
    return undefined;
  }
}

/**
 * Encrypts what one phone sends to another. Each direction has its own key, so a message can't be sent back to its
 * writer, and the messages are numbered, so that none is taken twice or after a later one.
 */
export class PairCipher {
  private readonly sendingKey: Uint8Array;
  private readonly receivingKey: Uint8Array;
  private sent = 0;
  private received = 0;

  /** The two addresses are new each time that a phone opens a match, so an earlier recording is of no use. */
  constructor(secrets: readonly string[], ownAddress: string, peerAddress: string) {
    this.sendingKey = deriveKey('link', ...secrets, ownAddress, peerAddress);
    this.receivingKey = deriveKey('link', ...secrets, peerAddress, ownAddress);
  }

  encrypt(message: Uint8Array): Uint8Array {
    return encrypt(this.sendingKey, concatBytes(numberToBytesBE(++this.sent, NUMBER_LENGTH), message));
  }

  /** Undefined if the message is refused. `followsLoss` says that the one before it was refused or never came. */
  decrypt(bytes: Uint8Array): { message: Uint8Array; followsLoss: boolean } | undefined {
    const numbered = decrypt(this.receivingKey, bytes);
    if (!numbered) return undefined;
    const [number, last] = [Number(bytesToNumberBE(numbered.subarray(0, NUMBER_LENGTH))), this.received];
    if (number <= last) return undefined;
    this.received = number;
    return { message: numbered.subarray(NUMBER_LENGTH), followsLoss: number > last + 1 };
  }
}
