import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { Seat } from '../battle/fighters';
import { Mark } from '../gangs/fighter';
import type { Injury } from './sheet';

export const D3 = v.pipe(Whole, v.minValue(1), v.maxValue(3));
const Adjustment = v.pipe(Integer, v.minValue(-99), v.maxValue(99));

/** One entry on the reward sheet. */
export const Choice = v.variant('kind', [
  /** Injury results accumulate, so a milder one never replaces a worse. `off` removes one, and `clear` removes all. */
  v.object({
    kind: v.literal('injury'),
    index: Whole,
    result: v.picklist([...Mark.options, 'fine', 'clear']),
    off: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('note'), index: Whole, text: v.string() }),
  v.object({ kind: v.literal('xp'), index: Whole, adjustment: Adjustment }),
  v.object({ kind: v.literal('reputation'), seat: Seat, adjustment: Adjustment }),
  /** Scenario, Diversity Incentive: chosen first, then rolled, then shared out if it is XP. Each can be entered again. */
  v.object({ kind: v.literal('diversity'), seat: Seat, reward: v.picklist(['reputation', 'xp']) }),
  v.object({ kind: v.literal('diversity-roll'), seat: Seat, roll: D3 }),
  v.object({ kind: v.literal('share'), index: Whole, amount: Whole }),
  v.object({ kind: v.literal('turf'), name: Name }),
  /** What a free battle gives a gang: credits, and one name for each item. */
  v.object({ kind: v.literal('payout'), seat: Seat, credits: Whole }),
  v.object({ kind: v.literal('spoils'), seat: Seat, items: v.array(Name) }),
]);
export type Choice = v.InferOutput<typeof Choice>;

export interface Diversity {
  readonly reward: 'reputation' | 'xp';
  readonly roll: number | null;
}

type By<T> = Readonly<Record<number, T>>;

/** All that the players have entered on the reward sheet, by fighter's index or by seat. */
export interface Choices {
  readonly injuries: By<Injury | null>;
  readonly xp: By<number>;
  readonly shares: By<number>;
  readonly reputation: By<number>;
  readonly diversity: By<Diversity>;
  readonly turf: string | null;
  readonly payouts: By<number>;
  readonly spoils: By<readonly string[]>;
}

export const NO_CHOICES: Choices = {
  injuries: {},
  xp: {},
  shares: {},
  reputation: {},
  diversity: {},
  turf: null,
  payouts: {},
  spoils: {},
};
const FINE: Injury = { recovery: false, captured: false, dead: false, note: '' };

export function isHurt({ recovery, captured, dead }: Injury): boolean {
  return recovery || captured || dead;
}

/** Adds or removes one result. Gives null, meaning not yet rolled, if the last is removed and there is no note. */
function withResult(old: Injury, { result, off }: Extract<Choice, { kind: 'injury' }>): Injury | null {
  if (result === 'clear') return null;
  const injury = result === 'fine' ? old : { ...old, [result]: !off };
  return off && !isHurt(injury) && !injury.note ? null : injury;
}

export function choose(choices: Choices, choice: Choice): Choices {
  const { injuries, xp, shares, reputation, diversity } = choices;
  switch (choice.kind) {
    case 'injury':
    case 'note': {
      const old = injuries[choice.index] ?? FINE;
      const injury = choice.kind === 'note' ? { ...old, note: choice.text } : withResult(old, choice);
      return { ...choices, injuries: { ...injuries, [choice.index]: injury } };
    }
    case 'xp':
      return { ...choices, xp: { ...xp, [choice.index]: choice.adjustment } };
    case 'share':
      return { ...choices, shares: { ...shares, [choice.index]: choice.amount } };
    case 'reputation':
      return { ...choices, reputation: { ...reputation, [choice.seat]: choice.adjustment } };
    case 'diversity':
      return { ...choices, diversity: { ...diversity, [choice.seat]: { reward: choice.reward, roll: null } } };
    case 'diversity-roll': {
      const reward = diversity[choice.seat]?.reward ?? 'reputation';
      return { ...choices, diversity: { ...diversity, [choice.seat]: { reward, roll: choice.roll } } };
    }
    case 'turf':
      return { ...choices, turf: choice.name };
    case 'payout':
      return { ...choices, payouts: { ...choices.payouts, [choice.seat]: choice.credits } };
    case 'spoils':
      return { ...choices, spoils: { ...choices.spoils, [choice.seat]: choice.items } };
  }
}
