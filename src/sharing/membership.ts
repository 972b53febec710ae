import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import { SHARING } from '../match/matches';
import { formSlot, slotsNamed } from '../storage/forms';
import { publicKey, randomHex } from './protocol/keys';
import { Key, NO_TERM, Secret, type Invitation } from './protocol/messages';
import { Party } from './protocol/party';

/** This phone's part in one shared match. It is a saved form of that match, so it never leaves the phone. */
export const Membership = v.object({
  /** The id of the stored copy that is shared. The phone may hold other copies of the same match. */
  id: v.optional(Name),
  lobby: Secret,
  privateKey: Key,
  /** Whether to look for the other phones on the relay that served the app. */
  relay: v.boolean(),
  party: Party,
  /** Notices that the player hasn't dismissed yet. */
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
