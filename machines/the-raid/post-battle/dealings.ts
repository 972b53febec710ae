// Borrowed rules: post-battle actions, captives, the Trading Post and a dead Leader's successor.
import { sum } from '../../kit/lists';
import { turfNamed } from '../campaigns/turf';
import type { Delta } from '../gangs/deltas';
import type { Fighter } from '../gangs/fighter';
import type { Gang, Roster } from '../gangs/gang';
import { isAbout } from './due';
import type { Outcome } from './asks';

const LEAST_PRICE = 5;

export function isAvailable({ dead, captured }: Fighter): boolean {
  return !dead && !captured;
}

/** The Leader and Champions who still have their action. The Leader, who trades best, comes last. */
export function freeActors(outcomes: readonly Outcome[], gang: Roster, seat: number): Fighter[] {
  const busy = outcomes.flatMap((outcome) => [...(outcome.actors ?? []), ...(outcome.convalescent ? [outcome] : [])]);
  return gang.fighters
    .filter((each) => (each.leader || each.champion) && isAvailable(each) && !each.recovery)
    .filter(({ id }) => !busy.some(isAbout({ seat, id })))
    .toSorted((a, b) => Number(a.leader) - Number(b.leader));
}

/** The Turfs from which a gang has yet to collect, one name for each. One may have been renamed since it was used. */
export function turfsDue(
  outcomes: readonly Outcome[],
  { turf, campaignTurf = [] }: Pick<Gang, 'turf' | 'campaignTurf'>,
  seat: number,
  unusable: string | null,
): string[] {
  const collected = outcomes.filter((each) => each.seat === seat && each.code === 'income').map(({ name }) => name);
  const without = (left: string[], name: string | null = null): string[] =>
    left.filter((_, place) => place !== left.findIndex((each) => each === name));
  return [...collected, unusable].reduce(
    (left, name) => without(left, name && (turfNamed(campaignTurf, name)?.name ?? name)),
    turf,
  );
}

/** What is added to the 2D6 for rarity: 2 for the Leader, 1 for each Champion, and 1 for each full 10 Reputation. */
export function rarityBonus(traders: readonly Fighter[], { reputation }: Roster): number {
  return sum(traders.map(({ leader }) => (leader ? 2 : 1))) + Math.floor(reputation / 10);
}

export function salePrice(value: number, d6: number): number {
  return Math.max(LEAST_PRICE, value - 10 * d6);
}

export const DEALS = ['released', 'sold', 'bounty', 'executed'] as const;
export type Deal = (typeof DEALS)[number];

/** What a captor is paid: half the cost, rounded up to 5, for a sale, and all of it as a bounty. */
export function captivePrice({ cost }: Fighter, deal: Deal): number {
  return { released: 0, executed: 0, sold: Math.ceil((cost ?? 0) / 10) * 5, bounty: cost ?? 0 }[deal];
}

/** Takes equipment's price out of a fighter's cost, which can't go under 0. */
export function costLess({ id, cost }: Fighter, price: number): Delta {
  return { id, field: 'cost', by: -Math.min(cost ?? 0, price) };
}

/** A fighter takes up an item, or with −1 gives it up, and their cost follows its price. */
export function carried(fighter: Fighter, name: string, price: number, by: number): Delta[] {
  const { id, cost } = fighter;
  return [
    { id, field: 'equipment', name, by },
    by < 0 ? costLess(fighter, price) : { id, field: 'cost', by: cost === null ? 0 : price },
  ];
}

export function isLeaderless({ fighters }: Roster): boolean {
  const leaders = fighters.filter(({ leader }) => leader);
  return leaders.length > 0 && leaders.every(({ dead }) => dead);
}

function byClaim(a: Fighter, b: Fighter): number {
  const leadership = (fighter: Fighter): number => fighter.leadership ?? 99;
  return (
    Number(b.champion) - Number(a.champion) ||
    leadership(a) - leadership(b) ||
    b.advancements.length - a.advancements.length
  );
}

/** Who could lead, best claim first: Champions, then Leadership, then Advancements. The players choose among `heirs`. */
export function successors({ fighters }: Roster): { heirs: Fighter[]; others: Fighter[] } {
  const all = fighters.filter((each) => isAvailable(each) && !each.hangerOn).toSorted(byClaim);
  const heirs = all.filter((each) => byClaim(each, all[0] ?? each) === 0);
  return { heirs, others: all.slice(heirs.length) };
}
