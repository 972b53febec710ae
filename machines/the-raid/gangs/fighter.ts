import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { sameJson } from '../../kit/json';

/** In the order of a fighter's card. `sign` follows the number, and a `+` marks one in which lower is better. */
export const CHARACTERISTICS = {
  movement: { short: 'M', sign: '″', best: 8, worst: 1 },
  weaponSkill: { short: 'WS', sign: '+', best: 2, worst: 6 },
  ballisticSkill: { short: 'BS', sign: '+', best: 2, worst: 6 },
  strength: { short: 'S', sign: '', best: 6, worst: 1 },
  toughness: { short: 'T', sign: '', best: 6, worst: 1 },
  wounds: { short: 'W', sign: '', best: 6, worst: 1 },
  initiative: { short: 'I', sign: '+', best: 2, worst: 6 },
  attacks: { short: 'A', sign: '', best: 10, worst: 1 },
  leadership: { short: 'Ld', sign: '+', best: 3, worst: 10 },
  cool: { short: 'Cl', sign: '+', best: 3, worst: 10 },
  willpower: { short: 'Wil', sign: '+', best: 3, worst: 10 },
  intelligence: { short: 'Int', sign: '+', best: 3, worst: 10 },
} as const;
export type Characteristic = keyof typeof CHARACTERISTICS;
export const Characteristic = v.picklist(Object.keys(CHARACTERISTICS) as Characteristic[]);

/** What one step towards a limit adds to the number. It is 0 at the limit and past it, and while the number is unknown. */
export function stepTo(limit: 'best' | 'worst', characteristic: Characteristic, value: number | null): number {
  const { best, worst } = CHARACTERISTICS[characteristic];
  const [from, to] = limit === 'best' ? [worst, best] : [best, worst];
  const step = Math.sign(to - from);
  return value !== null && Math.sign(to - value) === step ? step : 0;
}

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

/** What is typed to hire a fighter. */
export const HireCard = v.object({ ...v.omit(Profile, [...LISTS]).entries, cost: Whole });
export type HireCard = v.InferOutput<typeof HireCard>;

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
  /** The id of the gang that holds a captive, where that is known. */
  captor: v.optional(v.nullable(Name)),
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
