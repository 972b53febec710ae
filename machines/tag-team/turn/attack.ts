import { at, sum } from '../../kit/lists';
import type { Action, Attack } from './actions';
import { trackOf } from '../fighters/fighter';
import { temporaryPower } from '../fighters/health-track';
import type { Position } from './outcome';

export function counterChange(actions: readonly Action[], place: number, counter: number): number {
  return sum(
    actions.map((action) =>
      action.kind === 'counter' && action.target === place && action.counter === counter ? action.amount : 0,
    ),
  );
}

/**
 * Rulebook, Attack and Temporary Power: start-of-Turn Power, plus the Temporary Power of the space that the attacker's
 * marker is on (`hp`), plus any boost. A count of cards includes the one just revealed.
 */
export function attackValue(
  { boards, fighters }: Position,
  actions: readonly Action[],
  { by, boost, extra = 0, powerOf = by }: Attack,
  hp: number,
): number {
  const board = at(boards, by);
  const attacker = at(fighters, by);
  const value = at(fighters, powerOf).power + temporaryPower(trackOf(board, attacker), hp) + extra;
  if (boost === undefined) return value;
  const { countsCards, max } = at(board.counters, boost);
  const revealed = countsCards ? Math.max(1, counterChange(actions, by, boost)) : 0;
  return value + Math.min(max, at(attacker.counters, boost) + revealed);
}

/** An Attack boosted by a count of cards shows that such a card was played, whether or not the players counted it. */
export function withCardsCounted(boards: Position['boards'], actions: readonly Action[]): Action[] {
  const counted = [...actions];
  for (const action of actions) {
    if (action.kind !== 'attack' || action.boost === undefined) continue;
    const amount = 1 - counterChange(counted, action.by, action.boost);
    if (amount > 0 && at(at(boards, action.by).counters, action.boost).countsCards) {
      counted.push({ kind: 'counter', target: action.by, counter: action.boost, amount });
    }
  }
  return counted;
}
