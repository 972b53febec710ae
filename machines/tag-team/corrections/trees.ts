// The answers about the Trees, for a Fight that is played again.
import { at, range } from '../../kit/lists';
import type { Listing, TreeSpace } from '../events';
import type { Amended } from './amended';
import type { Log } from './replay';

/** The steps that answered for the Ancient Knowledge of the Turn at `turn`, with what each said. */
export function listedAfter({ states }: Log, amended: Amended, turn: number): { step: number; listing: Listing }[] {
  return range(turn + 1, amended.turnFrom(turn + 1) - 1).flatMap((step) => {
    const { trees, treesDue } = at(states, step).context;
    const [entry] = amended.entries(step);
    if (entry?.type !== 'trees' || !treesDue.includes(entry.place)) return [];
    const from = at(trees, entry.place).map(({ id }) => id);
    return { step, listing: { from, spaces: entry.spaces, power: entry.power === true } };
  });
}

/** An earlier answer's additions and removals, made to the Trees as they are `now`. */
export function carriedOver(earlier: Listing | undefined, now: readonly TreeSpace[]): Listing {
  const [spaces, added] = [[...now], [...(earlier?.spaces ?? [])]];
  for (const id of earlier?.from ?? []) {
    const list = added.some((space) => space.id === id) ? added : spaces;
    const index = list.findIndex((space) => space.id === id);
    if (index >= 0) list.splice(index, 1);
  }
  return { from: now.map(({ id }) => id), spaces: [...spaces, ...added], power: earlier?.power ?? false };
}
