// In a campaign, a Turf is a thing that one gang holds, or nobody. `holders.ts` works out which.
import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { freeName, sameName } from '../../kit/names';

/** A Turf of a campaign, as it stands. A battle for one copies it into its `start` event. */
export const Turf = v.object({
  id: Name,
  campaignId: Name,
  name: Name,
  /** Once it has been renamed, the ids that its later names would give. */
  aliases: v.optional(v.array(Name)),
  /** The id of the gang that holds it. */
  holder: v.nullable(Name),
  /** The other gangs that claim it. While there are any, the players are asked who holds it. */
  rivals: v.array(Name),
  /** The gang to which it was last given or which last won it, even if that gang has left the campaign. */
  lastTaker: v.nullable(Name),
  /** The number of its latest handover, battle or rename. */
  turn: Whole,
  /** The handovers and the entries of gangs' own lists that nothing has replaced, each with the gang that it speaks for. */
  claims: v.array(v.object({ id: Name, gangId: v.nullable(Name) })),
});
export type Turf = v.InferOutput<typeof Turf>;

/** The players give a Turf the name in `turf`. */
export const Rename = v.object({ id: Name, turf: v.pick(Turf, ['id', 'campaignId', 'name']), turn: Whole });
export type Rename = v.InferOutput<typeof Rename>;

/** The players say who holds a Turf. Each gang that it concerns stores all of it, so no phone can have half. */
export const Handover = v.object({
  ...Rename.entries,
  to: v.nullable(Name),
  /** The ids of the claims that it replaces. */
  replaces: v.array(Name),
});
export type Handover = v.InferOutput<typeof Handover>;

export function byTurn(a: Rename, b: Rename): number {
  return a.turn - b.turn || (a.id < b.id ? -1 : 1);
}

/** An id comes from a name, so two phones that each type it mean one Turf. */
export function turfId(campaignId: string, name: string): string {
  return `${campaignId}/${name.normalize().toLowerCase()}`;
}

/** A Turf that nobody has held. */
export function newTurf(campaignId: string, name: string): Turf {
  const id = turfId(campaignId, name);
  return { id, campaignId, name, holder: null, rivals: [], lastTaker: null, turn: 0, claims: [] };
}

/** The Turf that has this name, or once had it. */
export function turfNamed(turfs: readonly Turf[], name: string): Turf | undefined {
  return turfs.find(({ id, campaignId, aliases = [] }) => [id, ...aliases].includes(turfId(campaignId, name)));
}

/** No two Turfs of a campaign have one name, so a gang's second "Pit" is "Pit 2" there. */
export function distinctNames(names: readonly string[]): string[] {
  return names.reduce<string[]>((earlier, name) => {
    const isRepeat = earlier.some((each) => sameName(each, name));
    return [...earlier, isRepeat ? freeName(name, [...names, ...earlier]) : name];
  }, []);
}

export function rename({ id: turf, campaignId, turn }: Turf, name: string, id: string): Rename {
  return { id, turf: { id: turf, campaignId, name }, turn: turn + 1 };
}

/** It settles `claims`, which are all the Turf's unless only some are given. */
export function handover(turf: Turf, to: string | null, id: string, claims = turf.claims): Handover {
  return { ...rename(turf, turf.name, id), to, replaces: claims.map((each) => each.id) };
}

/** The gangs that store a handover. Those that lose a claim do too, as they may be exported without the one that gains it. */
export function gangsConcerned({ holder, claims }: Turf, to: string | null): string[] {
  return [...new Set([to, holder, ...claims.map(({ gangId }) => gangId)])].filter((id) => id !== null);
}

export function isClaimedBy({ holder, rivals }: Turf, gangId: string): boolean {
  return holder === gangId || rivals.includes(gangId);
}

/** Two gangs can fight for a Turf that one of them holds or claims, or that nobody holds. */
export function canFightFor(turf: Turf, gangIds: readonly string[]): boolean {
  return turf.holder === null || gangIds.some((id) => isClaimedBy(turf, id));
}
