import * as v from 'valibot';
import { Name, Whole } from '../kit/events';
import { sum } from '../kit/lists';
import { Seat, type Combatant } from './fighters';
import type { Roster } from './gang';

export const BOX_WOUNDS = 2;
export const BOX_CREDITS = 25;

export const StashBox = v.object({
  woundsLost: v.pipe(Whole, v.maxValue(BOX_WOUNDS)),
  fate: v.picklist(['stays', 'carried', 'destroyed']),
  /** The seat that carried it off or destroyed it. */
  by: v.nullable(Seat),
  carriers: v.array(Whole),
});
export type StashBox = v.InferOutput<typeof StashBox>;

export const WHOLE_BOX: StashBox = { woundsLost: 0, fate: 'stays', by: null, carriers: [] };

export const Contents = v.variant('kind', [
  v.object({ kind: v.picklist(['empty', 'credits']) }),
  v.object({ kind: v.literal('item'), name: Name }),
]);
export type Contents = v.InferOutput<typeof Contents>;

/** What a Stash still holds once these boxes are filled. Null if it doesn't hold that much. */
export function stashLeft(
  { stash, credits }: Pick<Roster, 'stash' | 'credits'>,
  manifest: readonly Contents[],
): Pick<Roster, 'stash' | 'credits'> | null {
  const left = { stash: [...stash], credits };
  for (const contents of manifest) {
    if (contents.kind === 'credits') left.credits -= BOX_CREDITS;
    if (contents.kind !== 'item') continue;
    if (!left.stash.includes(contents.name)) return null;
    left.stash.splice(left.stash.indexOf(contents.name), 1);
  }
  return left.credits < 0 ? null : left;
}

/** Scenario, Stash Boxes: a box may be empty only when the Stash can't fill it. */
export function manifestFault(roster: Roster, manifest: readonly Contents[]): 'not-in-stash' | 'must-fill' | null {
  const left = stashLeft(roster, manifest);
  if (!left) return 'not-in-stash';
  const couldFill = left.stash.length > 0 || left.credits >= BOX_CREDITS;
  return couldFill && manifest.some(({ kind }) => kind === 'empty') ? 'must-fill' : null;
}

/** Scenario, Carry Heavy: inches equal to the carriers' Strength added together. Null when one's is unknown. */
export function carryDistance(carriers: readonly Pick<Combatant, 'strength'>[]): number | null {
  return carriers.some(({ strength }) => strength === null) ? null : sum(carriers.map(({ strength }) => strength ?? 0));
}
