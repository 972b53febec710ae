import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { sameJson } from '../../kit/json';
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

/** The results of the Lasting Injury tables. */
export const InjuryCode = v.picklist([
  'lesson-learned',
  'impressive-scars',
  'horrid-scars',
  'bitter-enmity',
  'eternal-enmity',
  'personal-enmity',
  'out-cold',
  'convalescence',
  'old-battle-wound',
  'partially-deafened',
  'grievous-injury',
  'grievous-wound',
  'humiliated',
  'head-injury',
  'eye-injury',
  'hand-injury',
  'hobbled',
  'spinal-injury',
  'enfeebled',
  'multiple-injuries',
  'captured',
  'critical-injury',
  'memorable-death',
]);
export type InjuryCode = v.InferOutput<typeof InjuryCode>;

/** An injury as a card holds it: the code of a table's result, however its name was typed, or else the players' own text. */
export function injuryFrom(text: string): string {
  const code = text.toLowerCase().replaceAll(' ', '-');
  return v.is(InjuryCode, code) ? code : text;
}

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
  injuries: v.optional(v.array(v.pipe(Name, v.transform(injuryFrom))), () => []),
  advancements: v.optional(v.array(Advancement), () => []),
});
export type Profile = v.InferOutput<typeof Profile>;

export const Mark = v.picklist(['recovery', 'captured', 'dead']);
export type Mark = v.InferOutput<typeof Mark>;

export const Fighter = v.object({
  /** Unique within the gang. */
  id: Name,
  ...Profile.entries,
  /** Under 0 where two phones have spent the same XP. */
  xp: Integer,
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

const PROFILE_FIELDS = v.keyof(Profile).options;

/** The fields in which a card now differs from what it was. */
export function editsTo(was: Profile, now: Profile): Partial<Profile> {
  return Object.fromEntries(
    PROFILE_FIELDS.filter((field) => !sameJson(was[field], now[field])).map((field) => [field, now[field]]),
  );
}
