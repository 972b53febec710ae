// What each Action came to. A Fighter's Actions are netted into one movement, so this shares that movement out again.
import type { Action } from './actions';

/** `amount` is what an Action was worth, and `taken` is the part of it that `target` took. */
export interface Landing {
  target: number;
  readonly amount: number;
  taken: number;
}

export type Landings = Map<Action, Landing>;

/**
 * Lowers what these landings took until they add up to `total`. Only those that push the way of the excess are lowered,
 * the last first.
 */
export function limitTo(landings: readonly Landing[], total: number): void {
  let excess = landings.reduce((all, { taken }) => all + taken, -total);
  for (const landing of landings.toReversed()) {
    if (landing.taken * excess <= 0) continue;
    const cut = Math.sign(excess) * Math.min(Math.abs(excess), Math.abs(landing.taken));
    landing.taken -= cut;
    excess -= cut;
  }
}

/** The landings on one Fighter of those Actions that `counts` picks. */
export function landingsOn(landings: Landings, place: number, counts: (action: Action) => boolean): Landing[] {
  return [...landings].flatMap(([action, landing]) => (landing.target === place && counts(action) ? landing : []));
}
