// A gang's ledger says what each battle has paid it. Bringing it in line with a sheet pays only the difference, so
// nothing is paid twice. It needs no other gang and no clock.
import { isSameSheet, lineFor, reputationAfter, rewardsIn, total, type GangSheet } from '../rewards/sheet';
import { withSequence } from './sequence';
import { isUntouched, rewardFighters } from './fighter-rewards';
import { appliedBattles, battleIn, type Battle, type Gang, type Shortfall } from './gang';
import { amountOf, goodsIn, isSameLoot, lootOf, lootPaid, NO_LOOT, payLoot } from './loot';
import { withLedger } from './marks';

/** The sheet that stands in a gang for a match. After an Undo there is none, unless some loot couldn't be returned. */
export function sheetIn(gang: Gang, key: string): GangSheet | undefined {
  const sheet = battleIn(gang, key)?.sheet;
  return sheet?.undone && isSameLoot(sheet, NO_LOOT) ? undefined : sheet;
}

export function takenBack({ asked: _, ...sheet }: GangSheet): GangSheet {
  return { ...rewardsIn(sheet), ...NO_LOOT, undone: true };
}

const isDiversity = ({ reason }: { reason: string }): boolean => reason === 'diversity';

function claimsDiversity({ reputation, fighters }: GangSheet): boolean {
  return [...reputation, ...fighters.flatMap(({ xp }) => xp)].some(isDiversity);
}

/** An undone battle still counts if what it paid for the Incentive couldn't be taken back. */
function hasPaidDiversity({ sheet, diversityWithheld, reputation, fighters }: Battle): boolean {
  if (diversityWithheld) return false;
  if (!sheet.undone) return claimsDiversity(sheet);
  const keepsXp = fighters.some(({ id, xp }) => xp > 0 && lineFor(sheet, id)?.xp.some(isDiversity));
  return keepsXp || (reputation > 0 && sheet.reputation.some(isDiversity));
}

/** Scenario, Diversity Incentive: once for each opponent. Whether a battle other than `key` has paid it. */
export function isDiversityPaid(gang: Gang, key: string, opponent: string): boolean {
  return gang.battles.some((each) => each.key !== key && each.sheet.opponent.id === opponent && hasPaidDiversity(each));
}

/** The lines of a sheet that are to be paid. */
function payable({ sheet, diversityWithheld }: Pick<Battle, 'sheet' | 'diversityWithheld'>): GangSheet {
  if (sheet.undone) return { ...sheet, reputation: [], fighters: [] };
  const lines = <T extends { reason: string }>(all: T[]): T[] =>
    all.filter((line) => !diversityWithheld || !isDiversity(line));
  const fighters = sheet.fighters.map((line) => ({ ...line, xp: lines(line.xp) }));
  return { ...sheet, reputation: lines(sheet.reputation), fighters };
}

/** The gang's Reputation without what one battle has paid it. */
export function reputationWithout(gang: Gang, key: string): number {
  return gang.reputation - (battleIn(gang, key)?.reputation ?? 0);
}

function payReputation(
  gang: Gang,
  old: Battle | undefined,
  due: GangSheet,
): Pick<Battle, 'reputation' | 'hadNoReputation' | 'reputationSpared'> {
  const without = gang.reputation - (old?.reputation ?? 0);
  const hadNoReputation = old?.hadNoReputation === true || gang.reputation === 0;
  const spared =
    !old || old.sheet.undone ? (old?.reputationSpared ?? 0) : old.reputation - total(payable(old).reputation);
  if (due.undone) {
    const reputation = Math.max(0, (hadNoReputation ? 0 : 1) - without);
    return { reputation, hadNoReputation, reputationSpared: Math.max(0, spared) };
  }
  const loss = Math.max(0, -total(due.reputation));
  return { reputation: reputationAfter(without + Math.min(spared, loss), due.reputation) - without, hadNoReputation };
}

/** The gangs have fought for as long as any battle between them stands, or if they had before the first. */
function withMeeting(gang: Gang, key: string, { opponent, undone }: GangSheet, wasFirst: boolean): Gang {
  const others = gang.fought.filter((id) => id !== opponent.id);
  const heir = appliedBattles(gang).find(({ sheet }) => sheet.opponent.id === opponent.id);
  const isNew = others.length === gang.fought.length;
  if (!wasFirst && (undone || !isNew)) return gang;
  const first = undone ? heir?.key : key;
  return {
    ...gang,
    fought: !first ? others : isNew && !undone ? [...others, opponent.id] : gang.fought,
    battles: gang.battles.map((battle) => (battle.key === first ? { ...battle, metOpponent: true } : battle)),
  };
}

/** A recruit leaves with the sheet that added them, unless they have been edited or been in another battle since. */
function withoutRecruits(gang: Gang, key: string, was: GangSheet): Gang {
  const changes = battleIn(gang, key)?.fighters ?? [];
  const leavers = gang.fighters
    .filter(({ id }) => changes.some((change) => change.id === id && change.joined))
    .filter(({ id }) => !appliedBattles(gang).some(({ sheet }) => lineFor(sheet, id)))
    .filter((fighter) => isUntouched(fighter, lineFor(was, fighter.id)?.recruit));
  const stays = ({ id }: { id: string }): boolean => !leavers.some((leaver) => leaver.id === id);
  return {
    ...gang,
    fighters: gang.fighters.filter(stays),
    battles: gang.battles.map((battle) =>
      battle.key === key ? { ...battle, fighters: changes.filter(stays) } : battle,
    ),
  };
}

function withRewards(gang: Gang, key: string, sheet: GangSheet): Gang {
  const old = battleIn(gang, key);
  const diversityWithheld = sheet.undone
    ? old?.diversityWithheld === true
    : claimsDiversity(sheet) && isDiversityPaid(gang, key, sheet.opponent.id);
  const due = payable({ sheet, diversityWithheld });
  const { paid, ...holdings } = payLoot(gang, lootPaid(old), due);
  const { fighters, changes } = rewardFighters(gang.fighters, old?.fighters ?? [], due);
  const standing = payReputation(gang, old, due);
  const unreturned = old?.after && { after: old.after };
  const battle = {
    key,
    sheet,
    ...paid,
    ...standing,
    diversityWithheld,
    metOpponent: false,
    fighters: changes,
    ...unreturned,
  };
  const battles = old ? gang.battles.map((each) => (each === old ? battle : each)) : [...gang.battles, battle];

  const reputation = reputationWithout(gang, key) + standing.reputation;
  const entered = withLedger({ ...gang, ...holdings, reputation, fighters }, battles);
  const met = withMeeting(entered, key, sheet, old?.metOpponent ?? false);
  return old ? withoutRecruits(met, key, old.sheet) : met;
}

/**
 * The gang in line with its sheet from the match `key`, or with there being none. The players' own edits and every
 * other battle's effects stay. A gang that is in line already is given back as it is.
 */
export function withSheet(gang: Gang, key: string, given: GangSheet | undefined): Gang {
  const old = battleIn(gang, key)?.sheet;
  const sheet = given ?? (old && takenBack(old));
  if (!sheet) return gang;
  const rewards = rewardsIn(sheet);
  // The Post-Battle Sequence may have spent the rewards, so it is taken back first and paid last.
  const rewarded = isSameSheet(rewards, old && rewardsIn(old))
    ? gang
    : withRewards(withSequence(gang, key), key, rewards);
  return withSequence(rewarded, key, sheet.after);
}

/** What an applied sheet couldn't pay the gang, or what Undo couldn't take back from it. */
export function shortfalls(gang: Gang, battle: Battle): Shortfall[] {
  const { sheet } = battle;
  const [paid, asked] = [lootPaid(battle), sheet.asked ?? sheet];
  const unpaid = (good: string): number => Math.max(0, amountOf(asked, good) - Math.max(0, amountOf(paid, good)));
  const { credits, itemsGained } = sheet.undone ? paid : lootOf(goodsIn(asked), unpaid);
  const isGone = (id: string): boolean => !gang.fighters.some((fighter) => fighter.id === id);
  const found: (Shortfall | false)[] = [
    ...itemsGained.map((name): Shortfall => ({ what: 'item', name })),
    credits > 0 && { what: 'credits', amount: credits },
    sheet.undone
      ? battle.reputation > 0 && { what: 'reputation', amount: battle.reputation }
      : battle.diversityWithheld === true && { what: 'diversity' },
    ...sheet.fighters.map(({ id, name, xp, injury, recruit, edits }): Shortfall | false => {
      const change = battle.fighters.find((each) => each.id === id);
      if (!sheet.undone)
        return !change && isGone(id) && !!(xp.length || injury || recruit || edits) && { what: 'fighter', name };
      return (
        !!change && (isGone(id) ? { what: 'fighter', name } : change.xp > 0 && { what: 'xp', name, amount: change.xp })
      );
    }),
  ];
  return found.filter((each) => each !== false);
}
