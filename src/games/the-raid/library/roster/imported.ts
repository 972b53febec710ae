import * as v from 'valibot';
import { Fighter, FIGHTER_LIMIT, Gang, itemsListed, listedPrice, RANKS } from '../../../../../machines/the-raid';
import { isZip } from '../../../../backup/readers';

export const MOST = { cost: 9999, characteristic: 99, xp: 999, credits: 999_999, reputation: 999 };

export const TOO_MANY = `This roster has more than ${FIGHTER_LIMIT} fighters, which is the limit for a gang.`;

/** How many entries all the fighters' lists may have together. */
export const ENTRY_LIMIT = 5000;

/** In bytes. A workbook may be larger, as it can hold pictures and other sheets. */
export const TEXT_LIMIT = 1024 * 1024;

/** Why a roster of this many bytes is refused unread, if it is. `start` is its first characters. */
export function sizeProblem(bytes: number, start: string): string | undefined {
  if (isZip(start)) return bytes > 10 * TEXT_LIMIT ? 'This file is over 10 MB, the limit for a workbook.' : undefined;
  return bytes > TEXT_LIMIT ? 'This file is over 1 MB, the limit for a roster.' : undefined;
}

const ImportedFighter = v.object({
  ...Fighter.entries,
  /** What the roster or the player really said. The other fields are blanks and guesses. */
  stated: v.partial(Fighter),
});
export type ImportedFighter = v.InferOutput<typeof ImportedFighter>;

/** A roster that has been read but not saved. What it doesn't give is left out. */
export const ImportedRoster = v.object({
  name: v.optional(v.string()),
  ...v.partial(v.pick(Gang, ['type', 'credits', 'reputation', 'stash', 'turf', 'prices'])).entries,
  /** For a name that the roster gives several prices, each copy's in turn. */
  copyPrices: v.optional(v.record(v.string(), v.array(v.number()))),
  fighters: v.array(ImportedFighter),
  /** What was guessed or left out, in whole sentences. */
  warnings: v.array(v.string()),
});
export type ImportedRoster = v.InferOutput<typeof ImportedRoster>;

/** The roster's fighters as they would be saved. One whose name is in the gang already keeps all that isn't stated. */
export function arrivals(present: readonly Fighter[], imported: ImportedRoster): Fighter[] {
  const unmatched = [...present];
  return imported.fighters.map(({ stated, ...fighter }) => {
    const namesakes = unmatched.filter(({ name }) => name.toLowerCase() === fighter.name.toLowerCase());
    // A recruit often takes a dead fighter's name.
    const match = namesakes.find(({ dead }) => dead === fighter.dead) ?? namesakes.find(() => 'dead' in stated);
    if (!match) return fighter;
    unmatched.splice(unmatched.indexOf(match), 1);
    // A roster that only counts Advancements leaves those that have names alone.
    const { advancements = [] } = stated;
    const known = advancements.every((each) => each === 'unnamed') ? match.advancements : [];
    // Ranks that a player has corrected stay, unless the fighter has become something else.
    const isRetyped = fighter.type !== match.type && RANKS.some((rank) => fighter[rank] && !(rank in stated));
    const ranks = isRetyped ? Object.fromEntries(RANKS.map((rank) => [rank, fighter[rank]])) : {};
    return { ...match, ...ranks, ...stated, advancements: [...known, ...advancements.slice(known.length)] };
  });
}

/** The gang with the roster taken in. Nobody is removed, and a gang that would pass the limit is left as it is. */
export function withImport(gang: Gang, imported: ImportedRoster, seed = gang.id): Gang {
  const { fighters: _fighters, warnings: _warnings, name: _name, copyPrices = {}, ...holdings } = imported;
  const byId = new Map(
    [...gang.fighters, ...arrivals(gang.fighters, imported)].map((fighter) => [fighter.id, fighter]),
  );
  if (byId.size > FIGHTER_LIMIT) return gang;
  const next = { ...gang, ...holdings, fighters: [...byId.values()] };
  const items = itemsListed(next, seed);
  const [places, copies] = [new Map<string, number>(), new Map<string, number>()];
  for (const { id, name } of [null, ...byId.keys()].flatMap((each) => items.filter(({ holder }) => holder === each))) {
    places.set(id, copies.get(name) ?? 0);
    copies.set(name, (copies.get(name) ?? 0) + 1);
  }
  const priced = items.map((item) => {
    const place = places.get(item.id) ?? -1;
    const own = Object.hasOwn(copyPrices, item.name) ? copyPrices[item.name]?.[place] : undefined;
    return { ...item, price: own === undefined ? (listedPrice(imported, item.name) ?? item.price) : own || null };
  });
  return { ...next, items: priced };
}
