import { at } from '../../kit/lists';
import { SEATS } from '../battle/fighters';
import type { Context } from '../context';
import type { Diversity } from './choices';
import {
  gangSheet,
  hasDefenderLost,
  isCasualty,
  isDiversityDue,
  participants,
  shareOf,
  turfsAtStake,
  xpToShare,
} from './earnings';
import { reputationAfter, total, type FighterSheet, type GangSheet } from './sheet';

export interface FighterRewards extends FighterSheet {
  readonly totalXp: number;
  readonly tookPart: boolean;
  readonly casualty: boolean;
  /** The fighter's part of the Diversity Incentive. */
  readonly share: number;
  readonly adjustment: number;
}

export interface GangRewards extends GangSheet {
  readonly fighters: FighterRewards[];
  readonly reputationChange: number;
  /** From the Reputation that the gang came with. Null in a one-off battle. */
  readonly reputationAfter: number | null;
  readonly reputationAdjustment: number;
  readonly diversityDue: boolean;
  readonly diversity: Diversity | null;
  readonly xpToShare: number;
  readonly losesTurf: boolean;
  /** The Turfs from which this gang must name one. */
  readonly turfsAtStake: readonly string[];
}

/** By seat. */
export function viewRewards(context: Context): GangRewards[] {
  const { choices, fighters, gangs, campaign, defender, sheets } = context;
  return SEATS.map((seat) => {
    const sheet = sheets?.[seat] ?? gangSheet(context, seat);
    const present = participants(context, seat);
    return {
      ...sheet,
      fighters: sheet.fighters.map((line) => ({
        ...line,
        totalXp: total(line.xp),
        tookPart: present.includes(at(fighters, line.index)),
        casualty: isCasualty(at(fighters, line.index)),
        share: shareOf(context, at(fighters, line.index)),
        adjustment: choices.xp[line.index] ?? 0,
      })),
      reputationChange: total(sheet.reputation),
      reputationAfter: campaign ? reputationAfter(at(gangs, seat).reputation, sheet.reputation) : null,
      reputationAdjustment: choices.reputation[seat] ?? 0,
      diversityDue: isDiversityDue(context, seat),
      diversity: choices.diversity[seat] ?? null,
      xpToShare: xpToShare(context, seat),
      losesTurf: seat === defender && hasDefenderLost(context),
      turfsAtStake: seat === defender ? turfsAtStake(context) : [],
    };
  });
}
