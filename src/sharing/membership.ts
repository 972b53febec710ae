import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import { SHARING } from '../match/matches';
import { formSlot, slotsNamed } from '../storage/forms';
import { publicKey, randomHex } from './keys';
import { Key, NO_TERM, Secret, type Invitation } from './messages';
import { Party } from './party';

/** This phone's part in one shared match. It is a saved form of that match, so it never leaves the phone. */
export const Membership = v.object({
  /** The stored copy that is shared. Others of the same match may be kept beside it. */
  id: v.optional(Name),
  lobby: Secret,
  privateKey: Key,
  /** Whether the others are looked for on the relay that served the app. */
  relay: v.boolean(),
  party: Party,
  /** What the player has yet to be told for sure, in sentences. */
  news: v.array(v.string()),
});
export type Membership = v.InferOutput<typeof Membership>;

export function membershipOf(matchKey: string): Membership | undefined {
  const parsed = v.safeParse(Membership, formSlot(matchKey, SHARING).value.peek());
  return parsed.success ? parsed.output : undefined;
}

export function membershipIn(lobby: string): Membership | undefined {
  return slotsNamed(SHARING)
    .map((slot) => slot.value.peek())
    .filter((value) => v.is(Membership, value))
    .find((membership) => membership.lobby === lobby);
}

export function asGuest({ lobby, secret }: Omit<Invitation, 'game'>): Membership {
  const party = { secret, term: NO_TERM, members: {}, waiting: [], refused: [], equipped: false };
  return { lobby, privateKey: randomHex(32), relay: false, party, news: [] };
}

export function asHost(id: string): Membership {
  const fresh = asGuest({ lobby: randomHex(16), secret: randomHex(16) });
  const host = publicKey(fresh.privateKey);
  const party = { ...fresh.party, term: { number: 1, host }, members: { [host]: 'table' as const }, equipped: true };
  return { ...fresh, id, party };
}
