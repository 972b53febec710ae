import * as v from 'valibot';
import { range } from '../../../machines/kit/lists';
import { Entry } from '../../storage/rows';
import { Key, Secret } from './checks';
import { Members, Posts, Removal, Request, Stage, Term, type Place } from './messages';

/** What a phone knows of the others that it plays with. It is stored, so a reload loses none of it. */
export const Party = v.object({
  secret: Secret,
  term: Term,
  /** Every phone that has been this one's host. */
  hosts: v.optional(v.array(Key), []),
  /** The term whose host has stopped sharing. */
  stopped: v.optional(Term),
  members: Members,
  /** It only ever grows, and any two phones that meet take the union. */
  removals: v.optional(v.array(Removal), []),
  /** Undefined until a new guest has heard from its host. */
  stage: v.optional(Stage),
  /**
   * The latest matches before this stage, with the places that the phones had in them. On the host, `late` has the entry
   * that was the last when the party moved on, and those that cut-off guests have added since.
   */
  earlier: v.optional(v.array(v.object({ key: v.string(), members: Members, late: v.optional(v.array(Entry)) })), []),
  /** By key, what each phone has posted at this stage. */
  posts: v.optional(v.record(Key, Posts), {}),
  /** This phone's taps that the host hasn't answered, oldest first. */
  waiting: v.array(Request),
  /** The ids of its latest taps that were refused. */
  refused: v.array(v.string()),
  /** Whether this phone has the host's records for the match. */
  equipped: v.boolean(),
});
export type Party = v.InferOutput<typeof Party>;

/** The names of the posts that belong to no game: a phone's player, and its leave for others to enter for its seat. */
export const [PLAYER, ALLOWS_OTHERS] = ['player', 'allows-others'];

export function isMember({ members }: Party, key: string): boolean {
  return Object.hasOwn(members, key);
}

/**
 * A phone's place. The `table` phone takes the last free seat once every other player has their own phone. A phone has
 * none while its seat is gone, because the entry that added it was undone.
 */
export function placeOf(members: Members, key: string, seats: number): Place | undefined {
  const place = members[key] ?? undefined;
  if (typeof place === 'number' && seats > 0 && place >= seats) return undefined;
  if (place !== 'table') return place;
  const free = range(0, seats - 1).filter((seat) => !Object.values(members).includes(seat));
  return seats > 1 && free.length === 1 ? free[0] : place;
}

/** The key of the phone that plays a seat. */
export function holderOf(members: Members, seat: number, seats: number): string | undefined {
  return Object.keys(members).find((key) => placeOf(members, key, seats) === seat);
}

/** Gives a phone a place, and takes it from any phone that had it. Only `watching` can be shared. */
export function withPlace(members: Members, key: string, place: Place): Members {
  const holder = Object.keys(members).find((each) => place !== 'watching' && members[each] === place);
  return { ...members, ...(holder && { [holder]: null }), [key]: place };
}

export function without(members: Members, keys: readonly string[]): Members {
  return Object.fromEntries(Object.entries(members).filter(([key]) => !keys.includes(key)));
}

export function mayEnter(place: Place | null | undefined): boolean {
  return typeof place === 'number' || place === 'table';
}

/** Whether a phone may change what a seat owns. `seats` is how many the match has. */
export type Permission = (seat: number, seats: number) => boolean;

export function permissionOf({ members, posts }: Pick<Party, 'members' | 'posts'>, key: string): Permission {
  return (seat, seats) => {
    const holder = holderOf(members, seat, seats) ?? key;
    return holder === key || posts[holder]?.[ALLOWS_OTHERS] === true;
  };
}

export function seatAt(place: Place | undefined): number | undefined {
  return typeof place === 'number' ? place : undefined;
}
