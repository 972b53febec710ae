import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { GangSheet, markIn } from '../rewards/sheet';
import { Change } from './changes';
import { Fighter, Mark, Profile } from './fighter';

export const GAME_ID = 'the-raid';
export const FIGHTER_LIMIT = 200;

const gangEntries = {
  id: Name,
  name: Name,
  type: v.string(),
  fighters: v.pipe(v.array(Fighter), v.maxLength(FIGHTER_LIMIT)),
  credits: Whole,
  /** One name for each copy of an item. */
  stash: v.array(Name),
  /** What an item is worth, by its name, wherever in the gang it is. */
  prices: v.optional(v.record(v.string(), Whole)),
  reputation: Whole,
  turf: v.array(Name),
  /** The ids of the gangs that it has fought. */
  fought: v.array(Name),
};

/** A gang as it comes to a battle. */
export const Roster = v.object({ ...gangEntries, follows: GangSheet.entries.follows });
export type Roster = v.InferOutput<typeof Roster>;

/** What one battle has really changed about one fighter. */
const FighterChange = v.object({
  id: Name,
  xp: Integer,
  /** The line that it added to the fighter's note. */
  note: v.string(),
  /** It added the fighter to the gang. */
  joined: v.optional(v.boolean()),
  /** The fields of the card that it wrote, and what they held before. */
  written: v.optional(v.partial(Profile)),
  replaced: v.optional(v.partial(Profile)),
  /** The marks that it changed, in a gang that has no `marked`. */
  flipped: v.optional(v.array(v.tuple([Mark, v.boolean()]))),
});
export type FighterChange = v.InferOutput<typeof FighterChange>;

/**
 * One battle in a gang's ledger: the sheet that stands, and what it has really changed. That is less than the sheet
 * says where the gang hadn't enough to lose, and more where Undo couldn't take back what had been spent.
 */
export const Battle = v.object({
  /** The match's key. */
  key: Name,
  sheet: GangSheet,
  credits: Integer,
  /** Without it, those of the sheet. */
  itemsGained: v.optional(v.array(Name)),
  itemsLost: v.array(Name),
  reputation: Integer,
  /** A gang can be entered with none, and Undo then goes back to that. */
  hadNoReputation: v.optional(v.boolean()),
  /**
   * Of an undone sheet's loss of Reputation, the part that the floor of 1 had spared the gang. Redo spares it again.
   */
  reputationSpared: v.optional(Whole),
  /** Another battle against this opponent had already paid the Diversity Incentive. */
  diversityWithheld: v.optional(v.boolean()),
  metOpponent: v.boolean(),
  fighters: v.array(FighterChange),
  /** What its Post-Battle Sequence has really changed, apart from marks. */
  after: v.optional(v.array(Change)),
});
export type Battle = v.InferOutput<typeof Battle>;

/** A mark that the players set themselves, after the battle with the key `after`, or before any. */
const MarkEdit = v.object({
  after: v.nullable(Name),
  id: Name,
  mark: Mark,
  value: v.boolean(),
  /** What that battle's Post-Battle Sequence had added to the mark by then. The edit holds only while that is so. */
  over: v.optional(Integer),
});
export type MarkEdit = v.InferOutput<typeof MarkEdit>;

/** A part of a reward sheet that couldn't be paid, or couldn't be taken back. */
export const Shortfall = v.object({
  what: v.picklist(['credits', 'item', 'reputation', 'xp', 'fighter', 'diversity']),
  name: v.optional(v.string()),
  amount: v.optional(Whole),
});
export type Shortfall = v.InferOutput<typeof Shortfall>;

/** A saved gang: the record of kind `gang`. */
export const Gang = v.object({
  ...gangEntries,
  /** Whoever last took it into a battle. */
  playerId: v.optional(Name),
  /** The ledger, in the order in which the sheets were first applied. An undone battle keeps its place. */
  battles: v.array(Battle),
  marked: v.optional(v.array(MarkEdit)),
  /** What an Undo couldn't take back, from before the ledger held that. Nothing is added to it. */
  unreversed: v.array(Shortfall),
});
export type Gang = v.InferOutput<typeof Gang>;

/** Reputation never falls under 1, so a gang starts there. */
export function blankGang(id: string, name: string): Gang {
  const holdings = { credits: 0, stash: [], reputation: 1, turf: [], fought: [] };
  return { id, name, type: '', fighters: [], ...holdings, battles: [], unreversed: [] };
}

/** The battles whose sheets stand. */
export function appliedBattles({ battles }: Pick<Gang, 'battles'>): Battle[] {
  return battles.filter(({ sheet }) => !sheet.undone);
}

export function battleIn({ battles }: Gang, key: string): Battle | undefined {
  return battles.find((battle) => battle.key === key);
}

/** What a `start` command copies from a saved gang. */
export function rosterOf(gang: Gang): Roster {
  const injuring = appliedBattles(gang).filter(({ sheet }) =>
    sheet.fighters.some(({ id }) => markIn(sheet, id, 'recovery')),
  );
  return v.parse(Roster, { ...gang, follows: injuring.map(({ key }) => key) });
}
