import { at } from '../../kit/lists';
import type { Board, Counter, Effect } from '../boards/board';
import type { Fighter } from './fighter';

/** Moves a counter a step at a time, collecting the triggers that it rises onto. */
export function moveCounter(counter: Counter, from: number, change: number): { to: number; effects: Effect[] } {
  let to = Math.max(counter.min, from + Math.min(0, change));
  const effects: Effect[] = [];
  for (let step = 0; step < change; step++) {
    const next = to < counter.max ? to + 1 : counter.wrapsTo;
    if (next === undefined) break;
    to = next;
    effects.push(...counter.triggers.filter((icon) => icon.at === next).map(({ effect }) => effect));
  }
  return { to, effects };
}

export function resetCardCounts(board: Board, fighter: Fighter): Fighter {
  const counters = board.counters.map(({ countsCards, start }, index) =>
    countsCards ? start : at(fighter.counters, index),
  );
  return { ...fighter, counters };
}
