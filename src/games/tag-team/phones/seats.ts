import { SEATS } from '../../../../machines/tag-team';
import type { Phones } from '../../phones';

/**
 * The phones, with each seat given to the phone that plays it. A host that lies between the players plays any seat that
 * has no phone. It is undefined where this phone plays both seats, as nothing is then secret from another.
 */
export function seated(phones: Phones | undefined): Phones | undefined {
  if (!phones) return undefined;
  const { isHost, hostSeat, remoteSeats: taken } = phones;
  const playsFreeSeats = phones.seat !== null && (isHost || hostSeat !== undefined);
  const remoteSeats = SEATS.filter((seat) => seat !== phones.seat && (taken.includes(seat) || !playsFreeSeats));
  if (remoteSeats.length === 0) return undefined;
  const isFree = (seat: number): boolean => seat !== phones.seat && !taken.includes(seat);
  return {
    ...phones,
    seat: SEATS.find((seat) => !remoteSeats.includes(seat)) ?? phones.seat,
    remoteSeats,
    isPresent: (seat) => isFree(seat) || phones.isPresent(seat),
    read: (seat, name, schema) => (isFree(seat) ? phones.readHost(name, schema) : phones.read(seat, name, schema)),
  };
}
