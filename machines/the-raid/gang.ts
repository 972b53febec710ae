import * as v from 'valibot';
import { Integer, Name, Whole } from '../kit/events';
import { GangSheet } from './sheet';

export const GAME_ID = 'the-raid';
export const FIGHTER_LIMIT = 200;

/** Null when the players haven't entered it. */
const Figure = v.nullable(Whole);

/** What a fighter's card says. */
export const Profile = v.object({
  name: Name,
  type: v.string(),
  cost: Figure,
  wounds: Figure,
  strength: Figure,
  toughness: Figure,
  leader: v.boolean(),
  champion: v.boolean(),
  hangerOn: v.boolean(),
});
export type Profile = v.InferOutput<typeof Profile>;

export const Mark = v.picklist(['recovery', 'captured', 'dead']);
export type Mark = v.InferOutput<typeof Mark>;

export const Fighter = v.object({
  /** Unique within the gang. */
  id: Name,
  ...Profile.entries,
  xp: Whole,
  recovery: v.boolean(),
  captured: v.boolean(),
  dead: v.boolean(),
  note: v.string(),
});
export type Fighter = v.InferOutput<typeof Fighter>;

/** A gang as it comes to a battle. */
export const Roster = v.object({
  id: Name,
  name: Name,
  type: v.string(),
  fighters: v.pipe(v.array(Fighter), v.maxLength(FIGHTER_LIMIT)),
  credits: Whole,
  /** One name for each copy of an item. */
  stash: v.array(Name),
  reputation: Whole,
  turf: v.array(Name),
  /** The ids of the gangs that it has fought. */
  fought: v.array(Name),
});
export type Roster = v.InferOutput<typeof Roster>;

/** What one reward sheet really changed, which can be less than it asked for. */
export const Applied = v.object({
  sheet: GangSheet,
  credits: Integer,
  itemsLost: v.array(Name),
  reputation: Integer,
  /** A gang can be entered with none, and undo then goes back to that. */
  hadNoReputation: v.optional(v.boolean()),
  metOpponent: v.boolean(),
  fighters: v.array(
    v.object({ id: Name, xp: Integer, flipped: v.array(v.tuple([Mark, v.boolean()])), note: v.string() }),
  ),
});
export type Applied = v.InferOutput<typeof Applied>;

/** Something that undoing a reward sheet couldn't take back, as it had been spent or removed since. */
export const Unreversed = v.object({
  what: v.picklist(['credits', 'item', 'reputation', 'xp', 'fighter']),
  name: v.optional(v.string()),
  amount: v.optional(Whole),
});
export type Unreversed = v.InferOutput<typeof Unreversed>;

/** A saved gang: the record of kind `gang`. */
export const Gang = v.object({
  ...Roster.entries,
  /** What each match changed, by the match's key, oldest first. */
  battles: v.array(v.object({ key: Name, ...Applied.entries })),
  /** From the latest undo. */
  unreversed: v.array(Unreversed),
});
export type Gang = v.InferOutput<typeof Gang>;

export function blankFighter(id: string, name: string): Fighter {
  const figures = { cost: null, wounds: null, strength: null, toughness: null, xp: 0 };
  const ranks = { leader: false, champion: false, hangerOn: false };
  return { id, name, type: '', ...figures, ...ranks, recovery: false, captured: false, dead: false, note: '' };
}

/** Reputation never falls under 1, so a gang starts there. */
export function blankGang(id: string, name: string): Gang {
  const holdings = { credits: 0, stash: [], reputation: 1, turf: [], fought: [] };
  return { id, name, type: '', fighters: [], ...holdings, battles: [], unreversed: [] };
}
