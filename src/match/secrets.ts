// The secrets that this phone keeps from the others. They are a saved form of their match, so no export holds them.
import * as v from 'valibot';
import { Whole } from '../../machines/kit/events';
import { Commitment, Salt, type Opening } from '../../machines/kit/secrets';
import { formSlot } from '../storage/forms';

/** By commitment. One that was `received` came from the host, with a seat that the host had been playing. */
export const Secrets = v.record(
  Commitment,
  v.object({ seat: Whole, salt: Salt, value: v.unknown(), received: v.optional(v.boolean()) }),
);
export type Secrets = v.InferOutput<typeof Secrets>;

const Stored = v.fallback(Secrets, {});

export function secretsOf(key: string): Secrets {
  return v.parse(Stored, formSlot(key, 'secrets').value.value);
}

export function saveSecrets(key: string, secrets: Secrets): void {
  formSlot(key, 'secrets').set(Object.keys(secrets).length > 0 ? secrets : undefined);
}

/** Undefined if the secret is another phone's. A screen that calls this is drawn again when it arrives. */
export function openingOf(key: string, commitment: string): Opening | undefined {
  const secret = secretsOf(key)[commitment];
  return secret && { salt: secret.salt, value: secret.value };
}
