import type { Loot } from '../rewards/sheet';
import type { Battle, Gang } from './gang';

/** Credits and items are counted alike, as goods. An item goes by its name, which is never empty. */
const CREDITS = '';

export const NO_LOOT: Loot = { credits: 0, itemsGained: [], itemsLost: [] };

export function goodsIn(...loots: readonly Loot[]): string[] {
  return [...new Set([CREDITS, ...loots.flatMap(({ itemsGained, itemsLost }) => [...itemsGained, ...itemsLost])])];
}

/** How much of one good is gained. A loss is negative. */
export function amountOf({ credits, itemsGained, itemsLost }: Loot, good: string): number {
  const copies = (items: readonly string[]): number => items.filter((item) => item === good).length;
  return good === CREDITS ? credits : copies(itemsGained) - copies(itemsLost);
}

export function lootOf(goods: readonly string[], amount: (good: string) => number): Loot {
  const items = (sign: number): string[] =>
    goods.flatMap((good) => Array<string>(good === CREDITS ? 0 : Math.max(0, sign * amount(good))).fill(good));
  return { credits: amount(CREDITS) || 0, itemsGained: items(1), itemsLost: items(-1) };
}

export function isSameLoot(one: Loot, other: Loot): boolean {
  return goodsIn(one, other).every((good) => amountOf(one, good) === amountOf(other, good));
}

/** What a battle has really moved into and out of the Stash. */
export function lootPaid(battle: Battle | undefined): Loot {
  if (!battle) return NO_LOOT;
  const { credits, itemsGained = battle.sheet.itemsGained, itemsLost } = battle;
  return { credits, itemsGained, itemsLost };
}

/** What a sheet takes from a Stash that no longer had it, as when two phones have each taken the same loot. */
export function lootUntaken(battle: Battle): Loot {
  const { sheet } = battle;
  return lootOf(goodsIn(sheet), (good) =>
    Math.max(0, Math.min(0, amountOf(lootPaid(battle), good)) - amountOf(sheet, good)),
  );
}

/** How much of a good the gang would hold without what it was paid. It is negative once that has been spent. */
export function heldWithout({ credits, stash }: Gang, paid: Loot, good: string): number {
  return amountOf({ credits, itemsGained: stash, itemsLost: [] }, good) - amountOf(paid, good);
}

/** Takes a Stash from what a battle has `paid` to what is `due`, as far as it can without going under nothing. */
export function payLoot(gang: Gang, paid: Loot, due: Loot): { credits: number; stash: string[]; paid: Loot } {
  const goods = goodsIn(paid, due);
  const now = lootOf(goods, (good) => Math.max(amountOf(due, good), -heldWithout(gang, paid, good)));
  const change = lootOf(goods, (good) => amountOf(now, good) - amountOf(paid, good));
  const stash = [...gang.stash, ...change.itemsGained];
  for (const item of change.itemsLost) stash.splice(stash.lastIndexOf(item), 1);
  return { credits: gang.credits + change.credits, stash, paid: now };
}
