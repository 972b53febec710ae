import { at, sum } from '../../kit/lists';
import { isSameSheet, rewardsIn, type GangSheet } from '../rewards/sheet';
import { battleIn, blankGang, type Gang, type Roster } from './gang';
import { takenBack, withSheet } from './ledger';
import { amountOf, goodsIn, heldWithout, isSameLoot, lootOf, lootPaid } from './loot';
import { withSequence } from './sequence';

/** A gang, and the sheet that its match has for it. */
interface Party {
  readonly gang: Gang;
  readonly sheet: GangSheet;
}

function isInLine({ gang, sheet }: Party, key: string): boolean {
  const standing = battleIn(gang, key)?.sheet;
  if (!standing || sheet.undone) return standing?.undone === true;
  const { asked, ...rest } = rewardsIn(standing);
  return isSameSheet({ ...rest, ...asked }, rewardsIn(sheet));
}

/**
 * Scenario, Loot: it moves from one Stash to the other, so a gang gains only what the other can still give up. That
 * holds for Undo too. Where there is too little, what was to be destroyed is spared first.
 */
function affordable(parties: readonly Party[], key: string, side: number): GangSheet {
  const paid = parties.map(({ gang }) => lootPaid(battleIn(gang, key)));
  const { sheet } = at(parties, side);
  const loot = lootOf(goodsIn(...parties.map((party) => party.sheet), ...paid), (good) => {
    const asked = parties.map((party) => amountOf(party.sheet, good));
    const least = parties.map(({ gang }, each) => -heldWithout(gang, at(paid, each), good));
    const destroyed = Math.max(0, -sum(asked));
    const otherLacks = Math.max(0, at(least, 1 - side) - at(asked, 1 - side) - destroyed);
    return Math.max(at(least, side), at(asked, side) - otherLacks);
  });
  if (isSameLoot(loot, sheet)) return sheet;
  const { credits, itemsGained, itemsLost } = sheet;
  return { ...sheet, ...loot, ...(!sheet.undone && { asked: { credits, itemsGained, itemsLost } }) };
}

/** Only The Raid moves loot between the gangs. A free battle's rewards come from elsewhere. */
function rewarded(before: readonly Party[], key: string): Gang[] {
  const parties = before.map(({ gang, sheet }) => ({ gang: withSequence(gang, key), sheet }));
  return parties.map(({ gang, sheet }, side) =>
    withSheet(gang, key, parties.length === 2 && !sheet.result?.scenario ? affordable(parties, key, side) : sheet),
  );
}

/**
 * The saved gangs that must change to agree with a match's sheets, or with there being none. Doing so twice changes
 * nothing.
 */
export function settleGangs(sheets: readonly GangSheet[], gangs: readonly Gang[], key: string): Gang[] {
  const parties = gangs.flatMap((gang) => {
    const old = battleIn(gang, key);
    const sheet = sheets.find(({ gangId }) => gangId === gang.id) ?? (old && takenBack(old.sheet));
    return sheet ? [{ gang, sheet }] : [];
  });
  const settled = parties.every((party) => isInLine(party, key))
    ? parties.map(({ gang, sheet }) => withSequence(gang, key, sheet.after))
    : rewarded(parties, key);
  return settled.filter((gang) => !gangs.includes(gang));
}

/** A match's gangs by seat, as its sheets leave the saved ones. One that has been deleted is taken as it came. */
export function gangsAfter(
  rosters: readonly Roster[],
  sheets: readonly GangSheet[],
  saved: readonly Gang[],
  key: string,
): Gang[] {
  const gangs = rosters.map(
    (roster) => saved.find(({ id }) => id === roster.id) ?? { ...blankGang('', ''), ...roster },
  );
  const changed = settleGangs(sheets, gangs, key);
  return gangs.map((gang) => changed.find(({ id }) => id === gang.id) ?? gang);
}
