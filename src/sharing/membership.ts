import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import { LOBBY, SHARING } from '../match/matches';
import { formSlot, loadForms, slotsNamed } from '../storage/forms';
import { FORM } from '../storage/rows';
import { readRows } from '../storage/values';
import { publicKey, randomHex } from './protocol/keys';
import { Key, Secret } from './protocol/checks';
import { NO_TERM, type Invitation, type Stage } from './protocol/messages';
import { Party } from './protocol/party';

/** This phone's part in one party. It is a saved form of the party's match, so it never leaves the phone. */
export const Membership = v.object({
  /** The id of the stored copy that is shared. The phone may hold other copies of the same match. */
  id: v.optional(Name),
  /** By key, the ids of the stored copies of the party's earlier matches. */
  earlier: v.optional(v.record(v.string(), Name), {}),
  /** The seats that other phones play, for screens that load no sharing code. */
  remoteSeats: v.optional(v.array(v.number())),
  lobby: Secret,
  privateKey: Key,
  /** Whether to look for the other phones on a relay. That is the one which served the app, unless it has an address. */
  relay: v.boolean(),
  relayAddress: v.optional(v.string()),
  party: Party,
  /** Notices that the player hasn't dismissed yet. */
  news: v.array(v.string()),
});
export type Membership = v.InferOutput<typeof Membership>;

function parsed(stored: unknown): Membership | undefined {
  const result = v.safeParse(Membership, stored);
  return result.success ? result.output : undefined;
}

export function ownerOf(stage: Stage): string {
  return stage.kind === 'match' ? stage.key : LOBBY;
}

/** `owner` is a match's key, or `LOBBY`. */
export function membershipOf(owner: string): Membership | undefined {
  return parsed(formSlot(owner, SHARING).value.peek());
}

export function membershipIn(lobby: string): Membership | undefined {
  return slotsNamed(SHARING)
    .map((slot) => parsed(slot.value.peek()))
    .find((membership) => membership?.lobby === lobby);
}

/** A tab reads its forms at launch. Another may since have saved taps or secrets, or taken a party to its next stage. */
export async function reloadMemberships(): Promise<void> {
  await loadForms();
  const rows = await readRows(FORM).catch(() => undefined);
  for (const { owner, value } of slotsNamed(SHARING)) {
    if (rows?.every(({ kind, id }) => kind !== owner || id !== SHARING)) value.value = undefined;
  }
}

export function asGuest({ lobby, secret }: Invitation): Membership {
  const party = { secret, term: NO_TERM, members: {}, waiting: [], refused: [], equipped: false };
  return v.parse(Membership, { lobby, privateKey: randomHex(32), relay: false, party, news: [] });
}

export function asHost(): Membership {
  const fresh = asGuest({ lobby: randomHex(16), secret: randomHex(16) });
  const host = publicKey(fresh.privateKey);
  return { ...fresh, party: { ...fresh.party, term: { number: 1, host }, members: { [host]: 'table' } } };
}
