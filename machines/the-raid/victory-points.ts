import { sum } from '../kit/lists';
import { SEATS } from './fighters';
import type { StashBox } from './stash-boxes';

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

/** By seat. */
export function victoryPoints(boxes: readonly StashBox[], defender: number): number[] {
  const scores = boxes.map((box) => scoreBox(box, defender));
  return SEATS.map((seat) => sum(scores.map((score) => (score.seat === seat ? score.points : 0))));
}

/** Both seats in a draw. */
export function leaders(points: readonly number[]): number[] {
  return SEATS.filter((seat) => points[seat] === Math.max(...points));
}
