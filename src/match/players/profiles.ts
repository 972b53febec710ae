import * as v from 'valibot';
import { Name } from '../../../machines/kit/events';
import { records } from '../../storage/records';
import { APP, newId } from '../../storage/rows';

/** The record of one player, under the id that seats give. */
export const Profile = v.object({
  name: Name,
  /** The player that this one has been merged into, or null. Version 1 left it out. */
  into: v.optional(v.nullable(Name)),
  /** Version 1 merged a player by renaming them, and noted their own name here. */
  was: v.optional(Name),
  /** Version 1 made a player of a seat with no name typed. This marks one. */
  guest: v.optional(v.boolean()),
});
export type Profile = v.InferOutput<typeof Profile>;
export type Profiles = ReadonlyMap<string, Profile>;

export const profiles = records(APP, 'player', Profile);

/** The name of a seat whose player typed none. */
export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

export function isDefaultName(name: string): boolean {
  return /^player \d+$/i.test(name);
}

/** A guest sits in a seat that no player has been named for. Guests have no record, and no statistics. */
export function guestId(id = newId()): string {
  return isGuest(id) ? id : `guest-${id}`;
}

export function isGuest(id: string): boolean {
  return id.startsWith('guest-');
}

/** The ids from a player to the one that they have last been merged into. A broken link or a loop ends it. */
export function chainOf(all: Profiles, id: string): string[] {
  const chain = new Set([id]);
  for (const each of chain) {
    const into = all.get(each)?.into;
    if (into && all.has(into)) chain.add(into);
  }
  return [...chain];
}
