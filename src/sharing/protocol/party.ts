import * as v from 'valibot';
import { range } from '../../../machines/kit/lists';
import { Members, Request, Secret, Term, type Place } from './messages';

/** What a phone knows of the others on its match. It is stored, so a reload loses none of it. */
export const Party = v.object({
  secret: Secret,
  term: Term,
  members: Members,
  /** This phone's taps that the host hasn't answered, oldest first. */
  waiting: v.array(Request),
  /** The ids of its latest taps that were refused. */
  refused: v.array(v.string()),
  /** Whether this phone has the records that the match needs. */
  equipped: v.boolean(),
});
export type Party = v.InferOutput<typeof Party>;

export function isMember({ members }: Party, key: string): boolean {
  return Object.hasOwn(members, key);
}

export function holderOf(members: Members, place: Place): string | undefined {
  return Object.keys(members).find((key) => members[key] === place);
}

/**
 * A phone's place. The `table` phone takes the last free seat once every other player has their own phone. A phone has
 * none while its seat is gone, because the entry that added it was undone.
 */
export function placeOf(members: Members, key: string, seats: number): Place | undefined {
  const place = members[key] ?? undefined;
  if (typeof place === 'number' && seats > 0 && place >= seats) return undefined;
  if (place !== 'table') return place;
  const free = range(0, seats - 1).filter((seat) => !holderOf(members, seat));
  return seats > 1 && free.length === 1 ? free[0] : place;
}

/** A seat whose phone is away can be taken, so that a player whose phone has died can go on with another. */
export function isOnOffer(members: Members, present: readonly string[], seat: number): boolean {
  return !present.includes(holderOf(members, seat) ?? '');
}

/** Whether a guest may have the place that it asks for. Only a host can have the place `table`. */
export function mayTake(members: Members, present: readonly string[], place: Place, seats: number): boolean {
  return typeof place === 'number' ? place < seats && isOnOffer(members, present, place) : place === 'watching';
}

/** Gives a phone a place, and takes it from any phone that had it. Only `watching` can be shared. */
export function withPlace(members: Members, key: string, place: Place): Members {
  const holder = place === 'watching' ? undefined : holderOf(members, place);
  return { ...members, ...(holder && { [holder]: null }), [key]: place };
}

export function mayEnter(place: Place | undefined): boolean {
  return place !== undefined && place !== 'watching';
}

export function seatAt(place: Place | undefined): number | undefined {
  return typeof place === 'number' ? place : undefined;
}
