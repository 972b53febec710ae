import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { Characteristic } from './characteristics';

/** Null when the players haven't entered it. */
const Figure = v.optional(v.nullable(Whole), null);
const Tick = v.optional(v.boolean(), false);
/** One name for each copy. */
const Names = v.optional(v.array(Name), () => []);

export const SKILL_ADVANCEMENTS = [
  'random-primary',
  'chosen-primary',
  'random-secondary',
  'chosen-secondary',
  'random-any',
] as const;

/** `unnamed` is one that an imported roster counts without saying what it was. */
export const Advancement = v.picklist([
  ...Characteristic.options,
  ...SKILL_ADVANCEMENTS,
  'specialist',
  'champion',
  'unnamed',
]);
export type Advancement = v.InferOutput<typeof Advancement>;

export const RANKS = ['leader', 'champion', 'specialist', 'juve', 'hangerOn'] as const;
export type Rank = (typeof RANKS)[number];

export const LISTS = ['skills', 'equipment', 'injuries', 'advancements'] as const;

/** What a fighter's card says. A name is enough. */
export const Profile = v.object({
  name: Name,
  type: v.string(),
  /** With equipment and Advancements. */
  cost: Figure,
  ...v.entriesFromList(Characteristic.options, Figure),
  /** `juve` stands for Prospects too. */
  ...v.entriesFromList([...RANKS], Tick),
  skills: Names,
  equipment: Names,
  injuries: Names,
  advancements: v.optional(v.array(Advancement), () => []),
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

export function blankFighter(id: string, name: string): Fighter {
  const blank = { id: '-', name: '-', type: '', xp: 0, recovery: false, captured: false, dead: false, note: '' };
  return { ...v.parse(Fighter, blank), id, name };
}

export const PROFILE_FIELDS = v.keyof(Profile).options;

/** Whether one field of a card says the same twice. */
export function isSameEntry(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The fields in which a card now differs from what it was. */
export function editsTo(was: Profile, now: Profile): Partial<Profile> {
  return Object.fromEntries(
    PROFILE_FIELDS.filter((field) => !isSameEntry(was[field], now[field])).map((field) => [field, now[field]]),
  );
}
