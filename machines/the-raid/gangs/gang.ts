import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { sum } from '../../kit/lists';
import { Handover, Rename, Turf } from '../campaigns/turf';
import { GangSheet } from '../rewards/sheet';
import { Fighter, HireCard } from './fighter';

export const GAME_ID = 'the-raid';
export const FIGHTER_LIMIT = 200;

/** One copy of a piece of equipment. It keeps its id and its price wherever it goes. */
export const Item = v.object({
  id: Name,
  name: Name,
  price: v.nullable(Whole),
  /** The id of the fighter who carries it, or null while it is in the Stash. */
  holder: v.nullable(Name),
});
export type Item = v.InferOutput<typeof Item>;

/** A gang as it comes to a battle. */
export const Roster = v.object({
  id: Name,
  name: Name,
  type: v.string(),
  fighters: v.pipe(v.array(Fighter), v.maxLength(FIGHTER_LIMIT)),
  /** Under 0, it is a debt. */
  credits: Integer,
  /** The names of the items in the Stash. */
  stash: v.array(Name),
  items: v.optional(v.array(Item)),
  /** By name, the price that a new item is given: the last that was paid or entered. */
  prices: v.optional(v.record(v.string(), Whole)),
  reputation: Whole,
  /** The names of the Turf that it holds. */
  turf: v.array(Name),
  campaignId: v.optional(Name),
  /** The ids of the gangs that it has fought. */
  fought: v.array(Name),
  follows: GangSheet.entries.follows,
});
export type Roster = v.InferOutput<typeof Roster>;

/** Why a part of a battle hasn't counted for a gang. `name` is the item's, the fighter's or the Turf's. */
const Lapse = v.object({
  reason: v.picklist(['item', 'fighter', 'limit', 'leader', 'captive', 'card', 'diversity', 'turf', 'income', 'full']),
  name: v.optional(v.string()),
});
export type Lapse = v.InferOutput<typeof Lapse>;

/** A battle whose reward sheet is applied, and what it has come to for the gang. */
const Battle = v.object({
  /** The match's key. */
  key: Name,
  sheet: GangSheet,
  /** The gang's Reputation before the sheet and after it. */
  reputation: v.strictTuple([Whole, Whole]),
  paidDiversity: v.boolean(),
  lapses: v.array(Lapse),
});
export type Battle = v.InferOutput<typeof Battle>;

/** A saved gang: the value of a record of kind `gang`. */
export const Gang = v.object({
  ...Roster.entries,
  items: v.array(Item),
  /** Whoever last took it into a battle. */
  playerId: v.optional(Name),
  /** In the order in which their sheets were first applied. */
  battles: v.array(Battle),
  /** The cards that it has hired, oldest first, which are offered again. */
  hires: v.optional(v.array(HireCard)),
  /** The Turf that was typed for it: `all` that is stored, and those that no handover or battle has settled. */
  ownTurf: v.optional(v.object({ all: v.array(Name), open: v.array(Name) })),
  handovers: v.optional(v.array(Handover)),
  renames: v.optional(v.array(Rename)),
  /** Every Turf of its campaign that any gang has held or claimed. */
  campaignTurf: v.optional(v.array(Turf)),
});
export type Gang = v.InferOutput<typeof Gang>;

/** Reputation never falls under 1, so a gang starts there. */
export function blankGang(id: string, name: string): Gang {
  const holdings = { credits: 0, stash: [], items: [], reputation: 1, turf: [], fought: [] };
  return { id, name, type: '', fighters: [], ...holdings, follows: [], battles: [] };
}

/** A roster as a gang that has fought no battles. */
export function gangOf(roster: Roster): Gang {
  return { ...blankGang(roster.id, roster.name), ...roster, items: roster.items ?? [] };
}

/** What a `start` command copies from a saved gang. */
export function rosterOf(gang: Gang): Roster {
  return Object.fromEntries(Object.entries(gang).filter(([field]) => field in Roster.entries)) as Roster;
}

export function battleIn({ battles }: Gang, key: string): Battle | undefined {
  return battles.find((battle) => battle.key === key);
}

/** Scenario, Diversity Incentive: once for each opponent. Whether a battle other than `key` has paid it. */
export function isDiversityPaid({ battles }: Gang, key: string, opponent: string): boolean {
  return battles.some((each) => each.key !== key && each.sheet.opponent.id === opponent && each.paidDiversity);
}

export function listedPrice({ prices = {} }: Pick<Roster, 'prices'>, name: string): number | null {
  return (Object.hasOwn(prices, name) && prices[name]) || null;
}

/** The fighters' costs. Those in Recovery count, and captives don't. A cost that hasn't been entered adds nothing. */
export function gangRating({ fighters }: Pick<Roster, 'fighters'>): number {
  return sum(fighters.map(({ cost, dead, captured }) => (dead || captured ? 0 : (cost ?? 0))));
}

/** The Gang Rating, the credits, and those items of the Stash whose price is known. */
export function wealth(gang: Gang): number {
  return gangRating(gang) + gang.credits + sum(gang.items.map(({ holder, price }) => (holder ? 0 : (price ?? 0))));
}
