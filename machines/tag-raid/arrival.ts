import * as v from 'valibot';
import { Whole } from '../kit/events';
import { fail, ok, type Result } from '../kit/result';
import { D20 } from './cards';
import { diedIn, type Context } from './context';
import type { Refusal } from './events';

/** The d20 rolls that lead to each Access Point. */
export const AccessPoints = v.pipe(
  v.array(v.object({ low: D20, high: D20 })),
  v.check((points) => points.every(({ low, high }) => low <= high), 'range-reversed'),
  v.check(
    (points) => points.every((a, index) => points.slice(0, index).every((b) => a.low > b.high || a.high < b.low)),
    'ranges-overlap',
  ),
);
export type AccessPoints = v.InferOutput<typeof AccessPoints>;

/** A deployment or Respawn roll. */
export const Arrival = v.object({
  roll: D20,
  /** The index of its Access Point, when the ranges are known. */
  point: v.nullable(Whole),
  /** The points that the players have found occupied since this TAG died. */
  occupied: v.optional(v.array(Whole)),
});
export type Arrival = v.InferOutput<typeof Arrival>;

/**
 * Rulebook, Initial Deployment and Respawn. The phone knows where a TAG stands only during deployment, or when it has
 * just respawned from the same Order. Otherwise the players say that a point is occupied by rolling again.
 */
export function arrivalAt(context: Context, seat: number, roll: number): Result<Arrival, Refusal> {
  const { accessPoints, arrivals, order, respawning, round } = context;
  if (accessPoints.length === 0) return ok({ roll, point: null });
  const point = accessPoints.findIndex(({ low, high }) => roll >= low && roll <= high);
  if (point < 0) return fail({ code: 'no-access-point', roll });
  const isThere = (other: number): boolean => round === 0 || (diedIn(order, other) && !respawning.includes(other));
  const taken = arrivals.map((arrival, other) => (other !== seat && isThere(other) ? arrival?.point : undefined));
  const hasChoice = accessPoints.some((_, index) => !taken.includes(index));
  return hasChoice && taken.includes(point)
    ? fail({ code: 'occupied', roll, seat: taken.indexOf(point) })
    : ok({ roll, point });
}

function usable(context: Context, seat: number, rolls: readonly number[]): Arrival[] {
  return rolls.map((roll) => arrivalAt(context, seat, roll)).flatMap((tried) => (tried.ok ? [tried.value] : []));
}

/** The first of the phone's `rolls` that avoids the TAG's present point, and those found occupied before it. */
export function rollAgain(context: Context, seat: number, rolls: readonly number[]): Arrival | undefined {
  const { point = null, occupied = [] } = context.arrivals[seat] ?? {};
  const arrivals = usable(context, seat, rolls);
  if (point === null) return arrivals[0];
  // Some point must be free, so if all have been ruled out the players made a mistake. Try again with fewer.
  for (const ruledOut of [[...occupied, point], [point], []]) {
    const free = arrivals.find((each) => !ruledOut.some((other) => other === each.point));
    if (free) return { ...free, occupied: ruledOut };
  }
  return undefined;
}

/** Everyone's arrival, after those who have none take the first of their `rolls` that is free, in Timeline order. */
export function deployRest(context: Context, rolls: readonly (readonly number[])[]): readonly (Arrival | null)[] {
  return context.timeline.reduce(
    (arrivals, seat) =>
      arrivals.with(seat, arrivals[seat] ?? usable({ ...context, arrivals }, seat, rolls[seat] ?? [])[0] ?? null),
    context.arrivals,
  );
}
