import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { sum } from '../../kit/lists';
import { DEEDS } from '../battle/deeds';
import { Fighter, Profile } from '../gangs/fighter';

const XpLine = v.object({
  reason: v.picklist([
    'took-part',
    'out-of-action',
    ...DEEDS,
    'carried-box',
    'winning-leader',
    'diversity',
    'adjusted',
  ]),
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
  /** The card of a fighter who was added in this match, and joins the gang. */
  recruit: v.optional(Fighter),
  /** What was changed on the card in this match. */
  edits: v.optional(v.partial(Profile)),
});
export type FighterSheet = v.InferOutput<typeof FighterSheet>;

/** What a Stash gains and loses. */
const Loot = v.object({ credits: Integer, itemsGained: v.array(Name), itemsLost: v.array(Name) });
export type Loot = v.InferOutput<typeof Loot>;

/** How the battle went for one gang. */
export const BattleResult = v.object({
  /** The name of a free battle. The Raid has none. */
  scenario: v.optional(Name),
  outcome: v.picklist(['won', 'drawn', 'lost']),
  /** The gang's Victory Points, then its opponent's. */
  points: v.strictTuple([Whole, Whole]),
  /** The Gang Rating that it came with. */
  rating: Whole,
  campaignId: v.optional(Name),
  /** The name of the Turf that the battle was for. */
  turf: v.optional(Name),
});
export type BattleResult = v.InferOutput<typeof BattleResult>;

/** One gang's half of the reward sheet, line by line. */
export const GangSheet = v.object({
  gangId: Name,
  opponent: v.object({ id: Name, name: Name }),
  ...Loot.entries,
  reputation: v.array(ReputationLine),
  fighters: v.array(FighterSheet),
  /** Unusable in this Post-Battle Sequence. */
  unusableTurf: v.nullable(Name),
  /** The keys of the battles whose Recovery the gang came with. Without it, every battle applied before this one. */
  follows: v.optional(v.array(Name)),
  /** Absent from releases that didn't say. */
  result: v.optional(BattleResult),
});
export type GangSheet = v.InferOutput<typeof GangSheet>;

export function total(lines: readonly { amount: number }[]): number {
  return sum(lines.map(({ amount }) => amount));
}

/** Reputation can't fall below 1. Gains are applied before losses, so only the final figure is limited. */
export function reputationAfter(before: number, lines: readonly ReputationLine[]): number {
  return Math.max(1, before + total(lines));
}
