// What the phones in a lobby tell each other about their TAGs.
import * as v from 'valibot';
import { Brought, Corporation } from '../../../../machines/tag-raid';
import type { Phones } from '../../phones';

/** The names of the posts: a guest's corporation, its cards once it is ready, and by seat the host's corporations. */
export const CHOICE = 'tag-raid corporation';
export const CARDS = 'tag-raid cards';
export const HOSTS_CHOICES = 'tag-raid corporations';

export const Corporations = v.array(Corporation);

/** A seat, as far as its player has chosen. */
export interface Side {
  readonly seat: number;
  readonly corporation: Corporation | undefined;
  /** Whether it is a guest's, and not one that the host sets up. */
  readonly isGuest: boolean;
  readonly brought: Brought | undefined;
}

export function sidesIn(phones: Phones, seats: readonly number[], hosts: readonly Corporation[] = []): Side[] {
  return seats.map((seat) => {
    const isGuest = seat !== phones.hostSeat && (seat === phones.seat || phones.remoteSeats.includes(seat));
    if (!isGuest) return { seat, corporation: hosts[seat], isGuest, brought: undefined };
    const brought = phones.read(seat, CARDS, Brought);
    return { seat, corporation: brought?.tag.corporation ?? phones.read(seat, CHOICE, Corporation), isGuest, brought };
  });
}
