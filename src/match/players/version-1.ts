import * as v from 'valibot';
import { sameName } from '../../../machines/kit/names';
import { isDefaultName, type Profile, type Profiles } from './profiles';

/** The one game in which a seat with no name typed went by another name than "Player 1". */
export const GAME_WITH_GANGS = 'the-raid';

const Names = v.array(v.object({ name: v.string() }));
const Start = v.object({ event: v.object({ players: Names, gangs: Names }) });

/** The names of the gangs that stood in for their players, from the first entries of matches. */
export function gangNamesIn(starts: readonly unknown[]): string[] {
  const names = starts.flatMap((start) => {
    if (!v.is(Start, start)) return [];
    const { players, gangs } = start.event;
    return players.flatMap(({ name }, seat) => (sameName(name, gangs[seat]?.name ?? '') ? name : []));
  });
  return [...new Set(names)];
}

/**
 * The profiles of version 1 among these, as they are now. Then, everyone with one name was one person, and a seat
 * with no name typed became a player called "Player 1" or after its gang.
 */
export function upgrades(all: Profiles, gangNames: readonly string[]): Map<string, Profile> {
  const earlier = [...all].filter(([, { into }]) => into === null);
  const old = [...all].filter(([, { into }]) => into === undefined);
  const upgraded = new Map<string, Profile>();
  for (const [id, profile] of old.toSorted(([, a], [, b]) => Number(!!a.was) - Number(!!b.was))) {
    const guest = isDefaultName(profile.name) || gangNames.some((name) => sameName(name, profile.name));
    const namesakes = guest ? [] : earlier.filter(([, { name }]) => sameName(name, profile.name));
    // Ids that were merged as one player can be separated as one.
    const [into = null] = namesakes.find(([, { was }]) => was === profile.was) ?? namesakes[0] ?? [];
    upgraded.set(id, { ...profile, into, ...(guest && { guest }) });
    earlier.push([id, profile]);
  }
  return upgraded;
}
