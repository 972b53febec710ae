// Where a free battle differs from The Raid. Everything else in a battle is the same for both.
import * as v from 'valibot';
import { Name, Whole } from '../kit/events';
import { sum } from '../kit/lists';
import { Seat, SEATS } from './battle/fighters';
import { scoreBox } from './battle/stash-boxes';
import type { Context } from './context';

const MOST_POINTS = 99;

/** Victory Points that the players of a free battle have entered. */
export const Award = v.object({
  seat: Seat,
  points: v.pipe(Whole, v.minValue(1), v.maxValue(MOST_POINTS)),
  reason: v.optional(Name),
});
export type Award = v.InferOutput<typeof Award>;

export function isRaid({ scenario }: Pick<Context, 'scenario'>): boolean {
  return scenario === null;
}

/** The seat that has Home Turf and the Reinforcements deck. A free battle has neither. */
export function homeSeat(context: Pick<Context, 'scenario' | 'defender'>): number | null {
  return isRaid(context) ? context.defender : null;
}

/** The Raid holds back Bottle tests until round 4. */
export function firstBottleTest(context: Context): number {
  return isRaid(context) ? 4 : 1;
}

/** The Raid lets nobody withdraw until round 3. */
export function firstWithdrawal(context: Context): number {
  return isRaid(context) ? 3 : 1;
}

/** By seat, as things stand. */
export function livePoints({ boxes, defender, awards }: Context): number[] {
  const scores = [...boxes.map((box) => scoreBox(box, defender)), ...awards];
  return SEATS.map((seat) => sum(scores.map((score) => (score.seat === seat ? score.points : 0))));
}
