import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import { at } from '../../machines/kit/lists';
import { records } from '../records/store';
import { APP, newId } from '../storage/rows';

/** The record of one player, under the id that seats give. */
export const Profile = v.object({
  name: Name,
  /** The player that this one has been merged into, or null. */
  into: v.nullable(Name),
  /** Its id was given to seats with no player, so it counts for nobody. */
  guest: v.optional(v.boolean()),
});
export type Profile = v.InferOutput<typeof Profile>;
export type Profiles = ReadonlyMap<string, Profile>;

export const profiles = records(APP, 'player', { schema: Profile });

/** The name of a seat whose player typed none. */
export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** A guest sits in a seat that no player has been named for. Guests have no record, and no statistics. */
export function guestId(id = newId()): string {
  return isGuest(id) ? id : `guest-${id}`;
}

export function isGuest(id: string): boolean {
  return id.startsWith('guest-');
}

/**
 * The ids from a player to the one that they have last been merged into. Two phones can each merge one player into the
 * other, and such a loop ends at its lowest id.
 */
export function chainOf(all: Profiles, id: string): string[] {
  const chain = [id];
  for (let into = all.get(id)?.into; into && all.has(into); into = all.get(into)?.into) {
    if (chain.includes(into))
      return chain.slice(0, chain.indexOf(at(chain.slice(chain.indexOf(into)).toSorted(), 0)) + 1);
    chain.push(into);
  }
  return chain;
}
