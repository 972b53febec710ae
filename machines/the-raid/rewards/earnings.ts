import * as v from 'valibot';
import { at, sum } from '../../kit/lists';
import { declaredOutcome } from '../../kit/standing';
import { DEEDS, deedsOf, type Deed } from '../battle/deeds';
import { is, SEATS, tookPart, type Combatant } from '../battle/fighters';
import { BOX_CREDITS, type Contents, type StashBox } from '../battle/stash-boxes';
import { turfNamed } from '../campaigns/turf';
import type { Context } from '../context';
import { editsTo, Fighter } from '../gangs/fighter';
import { gangRating } from '../gangs/gang';
import { isRaid } from '../scenario';
import { isSealed } from '../secrets';
import type { BattleResult, FighterSheet, GangSheet, ReputationLine, XpLine } from './sheet';

const nonZero = <T extends { amount: number }>(lines: T[]): T[] => lines.filter(({ amount }) => amount !== 0);

export function participants({ fighters, round }: Context, seat: number): Combatant[] {
  return fighters.filter((each) => round > 0 && each.seat === seat && tookPart(each));
}

/** Those who roll for an injury after the battle. */
export function isCasualty(fighter: Combatant): boolean {
  return is(fighter, 'out-of-action', 'ran-off', 'seriously-injured') || fighter.leftInjured === true;
}

/** Whether a gang may claim a Diversity Incentive. A one-off battle has no history, so the players decide. */
export function isDiversityDue(context: Context, seat: number): boolean {
  const { gangs } = context;
  return (
    isRaid(context) &&
    !at(gangs, seat).fought.includes(at(gangs, 1 - seat).id) &&
    !at(gangs, 1 - seat).fought.includes(at(gangs, seat).id)
  );
}

/** A fighter's part of the Diversity Incentive. It counts only while the gang has XP to share. */
export function shareOf({ choices }: Context, { index, seat }: Combatant): number {
  const { reward, roll } = choices.diversity[seat] ?? {};
  return reward === 'xp' && roll ? (choices.shares[index] ?? 0) : 0;
}

/** The Diversity Incentive's D3+1 XP, less what has been handed out. It is under 0 if the die has been corrected down. */
export function xpToShare(context: Context, seat: number): number {
  const { reward, roll } = context.choices.diversity[seat] ?? {};
  const shared = sum(context.fighters.map((each) => (each.seat === seat ? shareOf(context, each) : 0)));
  return (reward === 'xp' && roll ? roll + 1 : 0) - shared;
}

export function hasDefenderLost({ winners, defender, hasRoles }: Context): boolean {
  return hasRoles && !winners.includes(defender);
}

/** The seat that takes or keeps the Turf at stake. It stays where it is unless exactly one gang wins. */
export function stakeWinner(context: Pick<Context, 'winners' | 'result'>): number | undefined {
  const winners = SEATS.filter((seat) => declaredOutcome(context, seat) === 'win');
  return winners.length === 1 ? winners[0] : undefined;
}

/** Scenario, Territory: the Turfs from which a beaten defender must name one. One that it has just lost isn't among them. */
export function turfsAtStake(context: Context): readonly string[] {
  if (!hasDefenderLost(context)) return [];
  const { stake, gangs, defender } = context;
  const { turf } = at(gangs, defender);
  const lost = stake && stakeWinner(context) !== undefined ? [stake] : [];
  return turf.filter((name) => !turfNamed(lost, name));
}

function contentsOf({ boxes, manifest }: Context, test: (box: StashBox) => boolean): Contents[] {
  return (!manifest || isSealed(manifest) ? [] : manifest).filter((_, box) => test(at(boxes, box)));
}

/** Scenario, Experience. */
function xpLines(context: Context, fighter: Combatant, deeds: readonly Deed[]): XpLine[] {
  const { fighters, boxes, choices, rulings } = context;
  const { index, seat } = fighter;
  const bounty = (victim: Combatant): number =>
    Number(rulings.outOfActionXp) + Number(victim.leader || victim.champion);
  const alive = !fighter.dead && !choices.injuries[index]?.dead;
  return nonZero<XpLine>([
    { reason: 'took-part', amount: Number(participants(context, seat).includes(fighter)) },
    { reason: 'out-of-action', amount: sum(fighters.filter(({ takenOutBy }) => takenOutBy === index).map(bounty)) },
    ...DEEDS.map((reason) => ({
      reason,
      amount: sum(deeds.filter(({ kind, by }) => kind === reason && by === index).map(({ xp }) => xp)),
    })),
    { reason: 'carried-box', amount: boxes.filter(({ carriers }) => carriers.includes(index)).length },
    {
      reason: 'winning-leader',
      amount: Number(isRaid(context) && fighter.leader && alive && declaredOutcome(context, seat) === 'win'),
    },
    { reason: 'diversity', amount: shareOf(context, fighter) },
    { reason: 'adjusted', amount: choices.xp[index] ?? 0 },
  ]);
}

/** What the match has added to a saved gang's card, or the whole card if the gang has none. */
function cardChanges({ gangs, campaign }: Context, fighter: Combatant): Pick<FighterSheet, 'recruit' | 'edits'> {
  if (!campaign) return {};
  const saved = at(gangs, fighter.seat).fighters.find(({ id }) => id === fighter.id);
  if (!saved) return { recruit: v.parse(Fighter, fighter) };
  const edits = editsTo(saved, fighter);
  return Object.keys(edits).length > 0 ? { edits } : {};
}

function fighterSheet(context: Context, fighter: Combatant, deeds: readonly Deed[]): FighterSheet {
  const { index, id, name, recovery } = fighter;
  const injury = context.choices.injuries[index] ?? null;
  const recovers = recovery && context.hasCrews;
  return { index, id, name, xp: xpLines(context, fighter, deeds), recovers, injury, ...cardChanges(context, fighter) };
}

const OUTCOMES = { win: 'won', draw: 'drawn', loss: 'lost' } as const;

function resultFor(context: Context, seat: number): BattleResult {
  const { scenario, winners, result, finalPoints, gangs, campaignId, stake } = context;
  return {
    ...(scenario && { scenario }),
    outcome: OUTCOMES[declaredOutcome({ winners, result }, seat)],
    points: [finalPoints?.[seat] ?? 0, finalPoints?.[1 - seat] ?? 0],
    rating: gangRating(at(gangs, seat)),
    ...(campaignId && { campaignId }),
    ...(stake && { turf: stake.name }),
  };
}

/** Scenario, Rewards: one gang's half of the sheet. It reads the manifest, so it is only for after the reveal. */
export function gangSheet(context: Context, seat: number): GangSheet {
  const { gangs, defender, choices, finalPoints } = context;
  const defends = seat === defender;
  const stolen = contentsOf(context, ({ fate, by }) => fate === 'carried' && by !== defender);
  const destroyed = contentsOf(context, ({ fate }) => fate === 'destroyed');
  const moved = defends ? [...stolen, ...destroyed] : stolen;
  const items = moved.flatMap((contents) => (contents.kind === 'item' ? [contents.name] : []));
  const tally = (all: Contents[], kind: Contents['kind']): number => {
    const found = all.filter((contents) => contents.kind === kind).length;
    return defends ? 0 - found : found;
  };
  const diversity = choices.diversity[seat];
  const { id, name } = at(gangs, 1 - seat);
  const { follows } = at(gangs, seat);
  const deeds = deedsOf(context);

  return {
    gangId: at(gangs, seat).id,
    opponent: { id, name },
    credits: tally(moved, 'credits') * BOX_CREDITS + (choices.payouts[seat] ?? 0),
    itemsGained: [...(defends ? [] : items), ...(choices.spoils[seat] ?? [])],
    itemsLost: defends ? items : [],
    reputation: nonZero<ReputationLine>([
      { reason: 'victory-points', amount: isRaid(context) ? (finalPoints?.[seat] ?? 0) : 0 },
      { reason: 'diversity', amount: diversity?.reward === 'reputation' ? (diversity.roll ?? 0) : 0 },
      { reason: 'empty-secured', amount: tally(stolen, 'empty') },
      { reason: 'empty-destroyed', amount: defends ? tally(destroyed, 'empty') : 0 },
      { reason: 'adjusted', amount: choices.reputation[seat] ?? 0 },
    ]),
    fighters: context.fighters
      .filter((each) => each.seat === seat && !each.dead)
      .map((each) => fighterSheet(context, each, deeds)),
    unusableTurf: (defends && turfsAtStake(context).find((each) => each === choices.turf)) || null,
    ...(follows && { follows }),
    result: resultFor(context, seat),
  };
}
