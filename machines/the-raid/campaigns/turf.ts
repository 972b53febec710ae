// In a campaign, a Turf is a thing that one gang holds, or nobody. `holders.ts` works out which.
import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { freeName, sameName } from '../../kit/names';

/** A Turf of a campaign, as it stands. A battle for one copies it into its `start` event. */
export const Turf = v.object({
  id: Name,
  campaignId: Name,
  name: Name,
  /** The id of the gang that holds it. */
  holder: v.nullable(Name),
  /** The other gangs that claim it. While there are any, the players are asked who holds it. */
  rivals: v.array(Name),
  /** The gang to which it was last given or which last won it, even if that gang has left the campaign. */
  lastTaker: v.nullable(Name),
  /** The number of its latest handover or battle. */
  turn: Whole,
  /** The handovers and the entries of gangs' own lists that nothing has replaced, each with the gang that it speaks for. */
  claims: v.array(v.object({ id: Name, gangId: v.nullable(Name) })),
});
export type Turf = v.InferOutput<typeof Turf>;

/** The players say who holds a Turf. It is one edit of one gang, so no phone can have half of it. */
export const Handover = v.object({
  id: Name,
  turf: v.pick(Turf, ['id', 'campaignId', 'name']),
  to: v.nullable(Name),
  turn: Whole,
  /** The ids of the claims that it replaces. */
  replaces: v.array(Name),
});
export type Handover = v.InferOutput<typeof Handover>;

/** A Turf that nobody has held. Its id comes from its name, so two phones that each type it mean one Turf. */
export function newTurf(campaignId: string, name: string): Turf {
  const id = `${campaignId}/${name.normalize().toLowerCase()}`;
  return { id, campaignId, name, holder: null, rivals: [], lastTaker: null, turn: 0, claims: [] };
}

/** No two Turfs of a campaign have one name, so a gang's second "Pit" is "Pit 2" there. */
export function distinctNames(names: readonly string[]): string[] {
  return names.reduce<string[]>((earlier, name) => {
    const isRepeat = earlier.some((each) => sameName(each, name));
    return [...earlier, isRepeat ? freeName(name, [...names, ...earlier]) : name];
  }, []);
}

/** It settles `claims`, which are all the Turf's unless only some are given. */
export function handover(turf: Turf, to: string | null, id: string, claims = turf.claims): Handover {
  const { campaignId, name, turn } = turf;
  return { id, turf: { id: turf.id, campaignId, name }, to, turn: turn + 1, replaces: claims.map((each) => each.id) };
}

/** Two gangs can fight for a Turf that one of them holds or claims, or that nobody holds. */
export function canFightFor({ holder, rivals }: Turf, gangIds: readonly string[]): boolean {
  return holder === null || [holder, ...rivals].some((id) => gangIds.includes(id));
}
