// Where a free battle differs from The Raid. Everything else in a battle is the same for both.
import * as v from 'valibot';
import { Name, Whole } from '../kit/events';
import { sum } from '../kit/lists';
import type { Line } from '../kit/standing';
import { Seat, SEATS } from './battle/fighters';
import { scoreBox, type Score, type StashBox } from './battle/stash-boxes';
import type { Context } from './context';

const MOST_POINTS = 99;

/** Victory Points that the players of a free battle have entered. */
export const Award = v.object({
  seat: Seat,
  points: v.pipe(Whole, v.minValue(1), v.maxValue(MOST_POINTS)),
  reason: v.optional(Name),
});
export type Award = v.InferOutput<typeof Award>;

/** The award at a place in the list, or with `seat` at a place among that seat's. */
export function awardNamed(
  awards: readonly Award[],
  { award, seat }: { award: number; seat?: number },
): Award | undefined {
  return awards.filter((each) => each.seat === (seat ?? each.seat))[award];
}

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

function pointsOf(scores: readonly Score[], seat: number): number {
  return sum(scores.map((score) => (score.seat === seat ? score.points : 0)));
}

/** By seat, as things stand. */
export function livePoints({ boxes, defender, awards }: Context): number[] {
  const scores = [...boxes.map((box) => scoreBox(box, defender)), ...awards];
  return SEATS.map((seat) => pointsOf(scores, seat));
}

function boxLines({ boxes, defender }: Context): Line[] {
  const line = (label: string, scorer: number, fates: readonly StashBox['fate'][]): Line => {
    const scores = boxes.filter(({ fate }) => fates.includes(fate)).map((box) => scoreBox(box, defender));
    return { label, scores: SEATS.map((seat) => (seat === scorer ? pointsOf(scores, seat) : null)) };
  };
  return [
    line('boxes-stolen', 1 - defender, ['carried']),
    line('boxes-held', defender, ['stays']),
    line('boxes-denied', defender, ['carried', 'destroyed']),
  ];
}

function awardLines({ awards }: Context): Line[] {
  return [...new Set(awards.flatMap(({ reason }) => reason ?? []))].map((label) => {
    const given = awards.filter(({ reason }) => reason === label);
    return { label, scores: SEATS.map((seat) => pointsOf(given, seat)) };
  });
}

/** What the Victory Points were for: the boxes' fates, or the reasons that a free battle's players gave. */
export function pointLines(context: Context, points: readonly number[]): Line[] | undefined {
  const lines = isRaid(context) ? boxLines(context) : awardLines(context);
  if (lines.length === 0) return undefined;
  const rest = points.map((total, seat) => total - sum(lines.map(({ scores }) => scores[seat] ?? 0)));
  return rest.some(Boolean) ? [...lines, { label: 'other-points', scores: rest }] : lines;
}
