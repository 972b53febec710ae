import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { at, sum } from '../../kit/lists';
import { Figure, FIGURE_LIMIT, Flag, type Board } from '../boards/board';
import { trackOf } from '../fighters/fighter';
import { temporaryPower } from '../fighters/health-track';
import { mayHold } from '../fighters/pieces';
import { Place } from '../teams';
import type { Position } from './outcome';

const Amount = v.pipe(Figure, v.minValue(1));

/** `target` is the Fighter it happens to. A `late` Action belongs to the Turn's second movement. */
const aimed = { target: Place, late: Flag };

/** One thing that happens in a Turn, after Blocks, Deflects and Cancels have been applied. */
export const Action = v.variant('kind', [
  v.object({
    kind: v.literal('attack'),
    ...aimed,
    by: Place,
    /** The attacker's counter that adds to its value. */
    boost: v.optional(Whole),
    /** Temporary Power from the card. */
    extra: v.optional(Amount),
    /** The attacker moves first, and it is valued from there. */
    afterLosses: Flag,
    /** Whose Power it has, if not the attacker's. */
    powerOf: v.optional(Place),
  }),
  v.object({ kind: v.literal('damage'), ...aimed, amount: Amount, piercing: Flag }),
  v.object({ kind: v.literal('heal'), ...aimed, amount: Amount }),
  v.object({ kind: v.literal('power'), ...aimed, amount: Figure }),
  /** The Power comes from the target's Partner. */
  v.object({ kind: v.literal('transfer'), ...aimed, amount: Amount }),
  v.object({ kind: v.literal('counter'), ...aimed, counter: Whole, amount: Figure }),
  v.object({ kind: v.literal('reset'), ...aimed, counter: Whole }),
  /** The target takes or gives up tokens from `owner`'s board. */
  v.object({ kind: v.literal('token'), ...aimed, owner: Place, token: Whole, amount: Figure }),
  v.object({ kind: v.literal('immune'), ...aimed }),
  /** For the rest of the Turn the target doesn't heal, and loses HP only to piercing Direct Damage. */
  v.object({ kind: v.literal('shelter'), ...aimed }),
  v.object({ kind: v.literal('turn-token'), ...aimed, token: Whole }),
  v.object({ kind: v.literal('turn-card'), ...aimed, card: Name }),
  /** `double`: the team's next card is resolved twice. `defy`: if the team would lose this Turn, it wins. */
  v.object({ kind: v.picklist(['double', 'knock-out', 'defy']), ...aimed }),
  /** HP is set to the maximum. This is not a Heal, so Stops don't hold it. */
  v.object({ kind: v.literal('refill'), ...aimed }),
]);
export type Action = v.InferOutput<typeof Action>;
export type Attack = Extract<Action, { kind: 'attack' }>;

/** Whether the boards have the counter or token that an Action names. */
export function isPossible(boards: readonly Board[], action: Action): boolean {
  if ('counter' in action) return action.counter < at(boards, action.target).counters.length;
  if (action.kind === 'turn-token') return at(boards, action.target).tokens[action.token]?.twoSided === true;
  if (action.kind === 'token') {
    const token = at(boards, action.owner).tokens[action.token];
    return token !== undefined && mayHold(token, action.owner, action.target);
  }
  if (action.kind !== 'attack' || action.boost === undefined) return true;
  return at(boards, action.by).counters[action.boost]?.boostsAttacks === true;
}

function subject(action: Action): string {
  const counter = 'counter' in action && action.counter;
  const token = action.kind === 'token' && [action.owner, action.token];
  return [action.kind, action.target, action.late === true, counter, token].join();
}

/** The one Action that stands for `taps` taps on a key and one more, if `second` is from that same key. */
export function combine(first: Action, taps: number, second: Action): Action | undefined {
  if (!('amount' in first && 'amount' in second) || subject(first) !== subject(second)) return undefined;
  const amount = first.amount + second.amount;
  return first.amount === taps * second.amount && Math.abs(amount) <= FIGURE_LIMIT ? { ...first, amount } : undefined;
}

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
