// What the phones in a lobby tell each other before a battle.
import * as v from 'valibot';
import { NAME_LIMIT, Whole } from '../../../../machines/kit/events';
import { FIGHTER_LIMIT, Roster } from '../../../../machines/the-raid';
import type { Phones } from '../../phones';
import { usePost } from '../../use-post';

/** A one-off gang's name and size, or a saved gang as it is on its player's phone. */
const Brought = v.object({
  name: v.pipe(v.string(), v.maxLength(NAME_LIMIT)),
  size: v.pipe(Whole, v.minValue(1), v.maxValue(FIGHTER_LIMIT)),
  roster: v.optional(Roster),
});
export type Brought = v.InferOutput<typeof Brought>;

export function bring(phones: Phones, gang: Brought | undefined): void {
  phones.post('gang', gang);
}

/** The gang that a seat's player has brought, if it suits the kind of battle. */
export function broughtBy(phones: Phones, seat: number, campaign: boolean): Brought | undefined {
  const gang = phones.read(seat, 'gang', Brought);
  return (gang?.roster !== undefined) === campaign ? gang : undefined;
}

/** Whether a seat's gang is chosen on another phone. The host chooses for a seat that has none. */
export function isElsewhere(phones: Phones | undefined, seat: number): boolean {
  return !!phones && (phones.isHost ? phones.remoteSeats.includes(seat) : phones.seat !== seat);
}

const Kind = v.boolean();

/** Whether the host has chosen a campaign battle. */
export function isCampaignAtHost(phones: Phones): boolean {
  return phones.readHost('campaign', Kind) ?? false;
}

export function useTellKind(phones: Phones | undefined, campaign: boolean | undefined): void {
  usePost(phones, 'campaign', campaign);
}
