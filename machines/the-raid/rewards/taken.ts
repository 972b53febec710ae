// The reward sheet as the saved gangs take it. Other battles and edits may have changed them since this one began.
import { at } from '../../kit/lists';
import { battleIn, isDiversityPaid, type Gang, type Lapse } from '../gangs/gang';
import { reputationAfter, total, type FighterSheet } from './sheet';
import type { GangRewards } from './view';

export interface Taken extends GangRewards {
  /** Null in a one-off battle, as `reputationAfter` is. */
  readonly reputationBefore: number | null;
  /** The debt that applying the sheet would leave, where it takes credits. */
  readonly debt: number;
  /** Another battle has paid this gang its Diversity Incentive. */
  readonly isDiversityPaid: boolean;
  /** Why parts of the sheet are left out. */
  readonly lapses: readonly Lapse[];
}

/** Takes one copy away for each of `others`. */
function without(names: readonly string[], others: readonly string[]): string[] {
  return others.reduce((left, name) => left.filter((_, place) => place !== left.lastIndexOf(name)), [...names]);
}

/** The items on a sheet that were no longer in the gang's Stash. */
function goneFrom(gang: Gang | undefined, key: string, { itemsLost }: GangRewards): string[] {
  const lapses = gang && battleIn(gang, key)?.lapses;
  const gone = lapses?.flatMap(({ reason, name }) => (reason === 'item' && name) || []);
  return without(itemsLost, gone ? without(itemsLost, gone) : (gang?.stash ?? itemsLost));
}

/** By seat. `saved` has those of the two gangs that are saved, as they are now, and `key` is the match's. */
export function rewardsTaken(sheets: readonly GangRewards[], saved: readonly Gang[], key: string): Taken[] {
  const gangs = sheets.map(({ gangId }) => saved.find(({ id }) => id === gangId));
  const gone = sheets.map((sheet, seat) => goneFrom(gangs[seat], key, sheet));
  const lost = sheets.map(({ itemsLost }, seat) => without(itemsLost, at(gone, seat)));
  return sheets.map((sheet, seat) => {
    const gang = gangs[seat];
    const battle = gang && battleIn(gang, key);
    const isPaid = !!gang && isDiversityPaid(gang, key, sheet.opponent.id);
    const due = <T extends { reason: string }>(lines: T[]): T[] =>
      lines.filter(({ reason }) => !isPaid || reason !== 'diversity');
    const hasLeft = ({ id, recruit }: FighterSheet): boolean =>
      !!gang && !recruit && !gang.fighters.some((each) => each.id === id);
    const missed = without(sheet.itemsGained, at(lost, 1 - seat)).filter((name) => gone[1 - seat]?.includes(name));
    const reputation = due(sheet.reputation);
    const before = battle?.reputation[0] ?? gang?.reputation ?? null;
    const lapses: Lapse[] = [
      ...(isPaid && sheet.diversity ? [{ reason: 'diversity' } as const] : []),
      ...[...at(gone, seat), ...missed].map((name) => ({ reason: 'item', name }) as const),
      ...sheet.fighters
        .filter((each) => hasLeft(each) && each.xp.length > 0)
        .map(({ name }) => ({ reason: 'fighter', name }) as const),
    ];
    return {
      ...sheet,
      itemsGained: without(sheet.itemsGained, missed),
      itemsLost: at(lost, seat),
      reputation,
      reputationChange: total(reputation),
      reputationBefore: before,
      reputationAfter: before === null ? null : reputationAfter(before, reputation),
      fighters: sheet.fighters.map((each) => {
        const xp = hasLeft(each) ? [] : due(each.xp);
        return { ...each, xp, totalXp: total(xp) };
      }),
      debt: gang && !battle && sheet.credits < 0 ? Math.max(0, -(gang.credits + sheet.credits)) : 0,
      isDiversityPaid: isPaid,
      lapses: battle?.lapses ?? lapses,
    };
  });
}
