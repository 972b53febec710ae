import * as v from 'valibot';
import { Integer, Name, Whole } from '../kit/events';

const XpLine = v.object({
  reason: v.picklist(['took-part', 'out-of-action', 'carried-box', 'winning-leader', 'diversity', 'adjusted']),
  amount: Integer,
});
export type XpLine = v.InferOutput<typeof XpLine>;

const ReputationLine = v.object({
  reason: v.picklist(['victory-points', 'empty-secured', 'empty-destroyed', 'diversity', 'adjusted']),
  amount: Integer,
});
export type ReputationLine = v.InferOutput<typeof ReputationLine>;

/** What a casualty rolled after the battle. All false is "fine". */
export const Injury = v.object({ recovery: v.boolean(), captured: v.boolean(), dead: v.boolean(), note: v.string() });
export type Injury = v.InferOutput<typeof Injury>;

export const FighterSheet = v.object({
  /** The fighter's place in the battle's list. */
  index: Whole,
  id: Name,
  name: Name,
  xp: v.array(XpLine),
  /** The Recovery that the fighter came with is over. */
  recovers: v.boolean(),
  injury: v.nullable(Injury),
});
export type FighterSheet = v.InferOutput<typeof FighterSheet>;

/** One gang's half of the reward sheet, line by line. */
export const GangSheet = v.object({
  gangId: Name,
  opponent: v.object({ id: Name, name: Name }),
  credits: Integer,
  itemsGained: v.array(Name),
  itemsLost: v.array(Name),
  reputation: v.array(ReputationLine),
  fighters: v.array(FighterSheet),
  /** Unusable in this Post-Battle Sequence. */
  unusableTurf: v.nullable(Name),
});
export type GangSheet = v.InferOutput<typeof GangSheet>;

export function total(lines: readonly { amount: number }[]): number {
  return lines.reduce((sum, { amount }) => sum + amount, 0);
}

/** Gains come before losses, so only the final figure is held to 1. */
export function reputationAfter(before: number, lines: readonly ReputationLine[]): number {
  return Math.max(1, before + total(lines));
}
