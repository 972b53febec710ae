import { at } from '../../kit/lists';
import type { Board, Counter, Effect } from '../boards/board';
import type { Fighter } from './fighter';
import { effectsOn } from './health-track';

/** Moves a counter a step at a time, collecting the triggers that it rises onto. A space that flips the board pays once. */
export function moveCounter(
  counter: Counter,
  from: number,
  change: number,
  face: number | null,
): { to: number; effects: Effect[] } {
  let to = Math.max(counter.min, from + Math.min(0, change));
  const effects: Effect[] = [];
  for (let step = 0; step < change; step++) {
    const next = to < counter.max ? to + 1 : counter.wrapsTo;
    if (next === undefined) break;
    to = next;
    const reached = effectsOn(counter.triggers, next);
    if (!reached.some((effect) => effect.kind === 'flip' && effect.face === face)) effects.push(...reached);
  }
  return { to, effects };
}

/** The counter with its present maximum: one that counts Schemes loses a space for each Scheme revealed. */
export function within(counter: Counter, { schemes = [] }: Fighter): Counter {
  return counter.countsSchemes ? { ...counter, max: Math.max(counter.min, counter.max - schemes.length) } : counter;
}

export function resetCardCounts(board: Board, fighter: Fighter): Fighter {
  const counters = board.counters.map(({ countsCards, start }, index) =>
    countsCards ? start : at(fighter.counters, index),
  );
  return { ...fighter, counters };
}
