// Ed25519 signatures, and boxes that only one member can open. A page over plain HTTP has no `crypto.subtle`.
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { publicKey, randomHex, sharedKeyWith } from '../../sharing/protocol/keys';
import { decrypt, deriveKey, encrypt } from '../../sharing/transport/cipher';

/** In bytes. */
export const [KEY_LENGTH, SIGNATURE_LENGTH] = [32, 64];

/** The key pair that is made from a secret. A phone has one, and so has each epoch. */
export class Signer {
  /** The public key, in hex. */
  readonly key: string;
  private readonly privateKey: Uint8Array;

  constructor(secret: string) {
    this.privateKey = deriveKey('club signer', secret);
    this.key = bytesToHex(ed25519.getPublicKey(this.privateKey));
  }

  sign(message: Uint8Array): Uint8Array {
    return ed25519.sign(message, this.privateKey);
  }

  /** The secret in a box that `boxFor` made for this key. */
  open(box: string): string | undefined {
    const privateKey = bytesToHex(ed25519.utils.toMontgomerySecret(this.privateKey));
    const shared = sharedKeyWith(privateKey, box.slice(0, 2 * KEY_LENGTH));
    return shared && unwrap(shared, box.slice(2 * KEY_LENGTH));
  }
}

export function isSignedBy(key: string, signature: Uint8Array, message: Uint8Array): boolean {
  try {
    return ed25519.verify(signature, message, hexToBytes(key), { zip215: false });
  } catch {
    return false;
  }
}

/** Encrypts one secret with another. All three are in hex. */
export function wrap(key: string, secret: string): string {
  return bytesToHex(encrypt(deriveKey('club wrap', key), hexToBytes(secret)));
}

export function unwrap(key: string, wrapped: string): string | undefined {
  const secret = decrypt(deriveKey('club wrap', key), hexToBytes(wrapped));
  return secret && bytesToHex(secret);
}

/** Encrypts a secret for the member with this key, using an X25519 key that is used once. */
export function boxFor(key: string, secret: string): string {
  const privateKey = randomHex(KEY_LENGTH);
  const shared = sharedKeyWith(privateKey, bytesToHex(ed25519.utils.toMontgomery(hexToBytes(key))));
  if (!shared) throw new Error('A key that has signed must be usable');
  return publicKey(privateKey) + wrap(shared, secret);
}
