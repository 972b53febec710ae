// On several phones a secret stays on its player's phone, and the others hold only a commitment to it: a salted hash.
import * as v from 'valibot';

export const Commitment = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
/** Without it, a secret with few possible values could be found by trying them all. */
export const Salt = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

/** A secret with its salt, which anyone can check against its commitment. */
export interface Opening {
  readonly salt: string;
  readonly value: unknown;
}

/** Keeps a seat's secret on this phone, and returns the commitment to it. */
export type Commit = (seat: number, value: unknown) => string;
