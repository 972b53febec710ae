import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { sum } from '../../kit/lists';
import type { Roster } from '../gangs/gang';
import { Seat, SEATS, type Combatant } from './fighters';

export const BOX_WOUNDS = 2;
export const BOX_CREDITS = 25;
export const MOST_CARRIERS = 2;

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

/** A manifest as the defender fills it in: a box may have nothing yet, or an item with no name. */
export const ManifestContents = v.array(
  v.nullable(v.variant('kind', [Contents.options[0], v.object({ kind: v.literal('item'), name: v.string() })])),
);

/** A box's contents, or null if they have yet to be given in full. */
export function filledIn(entry: Contents | null = null): Contents | null {
  if (entry?.kind !== 'item') return entry;
  return entry.name.trim() ? entry : null;
}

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
  return left.credits < Math.min(0, credits) ? null : left;
}

/** What the defender could put in a box, each thing once. */
export function stashOffers({ stash, credits }: Roster): Contents[] {
  const items = [...new Set(stash)].map((name): Contents => ({ kind: 'item', name }));
  return [...items, ...(credits >= BOX_CREDITS ? [{ kind: 'credits' } as const] : []), { kind: 'empty' }];
}

/** Scenario, Stash Boxes: a box may be empty only when the Stash can't fill it. */
export function manifestFault(roster: Roster, manifest: readonly Contents[]): 'not-in-stash' | 'must-fill' | null {
  const left = stashLeft(roster, manifest);
  if (!left) return 'not-in-stash';
  const couldFill = left.stash.length > 0 || left.credits >= BOX_CREDITS;
  return couldFill && manifest.some(({ kind }) => kind === 'empty') ? 'must-fill' : null;
}

/** Toggles a fighter among a box's carriers. Only the latest picks from that fighter's gang are kept. */
export function withCarrier(carriers: readonly Combatant[], picked: Combatant): number[] {
  const others = carriers.filter(({ index, seat }) => index !== picked.index && seat === picked.seat);
  const isPicked = carriers.some(({ index }) => index === picked.index);
  return (isPicked ? others : [...others, picked].slice(-MOST_CARRIERS)).map(({ index }) => index);
}

/** Scenario, Carry Heavy: inches equal to the carriers' Strength added together. Null when one's is unknown. */
export function carryDistance(carriers: readonly Pick<Combatant, 'strength'>[]): number | null {
  return carriers.some(({ strength }) => strength === null) ? null : sum(carriers.map(({ strength }) => strength ?? 0));
}

/** What one box is worth, and to which seat. */
export interface Score {
  readonly seat: number;
  readonly points: number;
}

/** Scenario, Victory: 2 for each box the attacker carried off, and 1 to the defender for each they didn't get at. */
export function scoreBox({ fate, by }: StashBox, defender: number): Score {
  if (fate === 'stays' || by === defender) return { seat: defender, points: 1 };
  return { seat: 1 - defender, points: fate === 'carried' ? 2 : 0 };
}

/** Both seats in a draw. */
export function leaders(points: readonly number[]): number[] {
  return SEATS.filter((seat) => points[seat] === Math.max(...points));
}
