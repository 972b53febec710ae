// Borrowed rules: the three Lasting Injury tables, as data.
import type { Rulings } from '../context';
import type { Delta } from '../gangs/deltas';
import { stepTo, type Characteristic, type Fighter, type InjuryCode } from '../gangs/fighter';
import type { Effect } from './asks';

export interface Injury {
  readonly name: InjuryCode;
  readonly status?: 'convalescence' | 'recovery' | 'captured' | 'critical' | 'dead';
  readonly worsens?: readonly Characteristic[];
  readonly improves?: Characteristic;
  readonly skill?: string;
  /** It is written on the card although it changes nothing there. */
  readonly lasts?: boolean;
  /** Its effect comes only the first time, or only after that. */
  readonly when?: 'first' | 'repeated';
  /** The roll that it calls for. */
  readonly roll?: 'lesson' | 'multiple';
}

const maimed = (name: InjuryCode, ...worsens: Characteristic[]): Injury => ({ name, status: 'recovery', worsens });

const CRITICAL: Injury = { name: 'critical-injury', status: 'critical' };
const LESSON: Injury = { name: 'lesson-learned', roll: 'lesson' };
const OUT_COLD: Injury = { name: 'out-cold' };
const HUMILIATED = maimed('humiliated', 'leadership', 'cool');
const HEAD = maimed('head-injury', 'intelligence', 'willpower');
const EYE = maimed('eye-injury', 'ballisticSkill');
const HAND = maimed('hand-injury', 'weaponSkill');
const HOBBLED = maimed('hobbled', 'movement');
const SPINAL = maimed('spinal-injury', 'strength');
const ENFEEBLED = maimed('enfeebled', 'toughness');
const CAPTURED: Injury = { name: 'captured', status: 'captured' };
const DEATH: Injury = { name: 'memorable-death', status: 'dead' };

/** Each result, under the highest D66 that gives it. `{gang}` in a skill is the opposing gang. */
const TABLES: Record<Rulings['injuryTable'], Record<number, Injury>> = {
  2018: {
    11: { ...LESSON, status: 'recovery' },
    26: OUT_COLD,
    45: maimed('grievous-injury'),
    46: HUMILIATED,
    51: HEAD,
    52: EYE,
    53: HAND,
    54: HOBBLED,
    55: SPINAL,
    56: ENFEEBLED,
    65: CRITICAL,
    66: DEATH,
  },
  2023: {
    11: { ...LESSON, status: 'convalescence' },
    12: { name: 'impressive-scars', improves: 'cool', when: 'first' },
    13: { name: 'horrid-scars', skill: 'Fearsome', when: 'first' },
    14: { name: 'bitter-enmity', skill: 'Berserker against {gang}', when: 'first' },
    26: OUT_COLD,
    36: { name: 'convalescence', status: 'convalescence' },
    41: { name: 'old-battle-wound', lasts: true },
    42: { name: 'partially-deafened', worsens: ['leadership'], when: 'repeated' },
    43: { ...HUMILIATED, status: 'convalescence' },
    44: EYE,
    45: HAND,
    46: HOBBLED,
    51: SPINAL,
    52: ENFEEBLED,
    53: HEAD,
    54: { name: 'multiple-injuries', roll: 'multiple' },
    56: CAPTURED,
    65: CRITICAL,
    66: DEATH,
  },
  2026: {
    11: LESSON,
    12: { name: 'eternal-enmity', skill: 'Hatred of gangs like {gang}' },
    13: { name: 'bitter-enmity', skill: 'Hatred of {gang}' },
    14: { name: 'personal-enmity', skill: 'Hatred of {enemy}' },
    15: { name: 'horrid-scars', skill: 'Fearsome' },
    16: { name: 'impressive-scars', improves: 'leadership' },
    26: OUT_COLD,
    46: maimed('grievous-wound'),
    51: EYE,
    52: HAND,
    53: HOBBLED,
    54: SPINAL,
    55: ENFEEBLED,
    56: maimed('head-injury', 'leadership'),
    62: CAPTURED,
    65: CRITICAL,
    66: DEATH,
  },
};

export function injuryOn(table: Rulings['injuryTable'], d66: number): Injury {
  return Object.entries(TABLES[table]).find(([highest]) => d66 <= Number(highest))?.[1] ?? DEATH;
}

/** How many steps a fighter's injuries have taken off Movement, Strength or Toughness. */
export function stepsLost({ injuries }: Fighter, characteristic: Characteristic): number {
  const name = [HOBBLED, SPINAL, ENFEEBLED].find(({ worsens }) => worsens?.includes(characteristic))?.name;
  return injuries.filter((each) => each === name).length;
}

/** Whom a grudge is against. */
type Foes = Readonly<Record<'gang' | 'enemy', string>>;

/** What an injury does to the fighter. What a death, a capture or a Critical Injury leads to is left to the caller. */
export function suffer(fighter: Fighter, injury: Injury, foes: Foes): Effect {
  const { id, injuries, skills } = fighter;
  const { name, status, improves, when, roll } = injury;
  const isRepeat = injuries.includes(name);
  const isSkillHeld = skills.some(
    (held) => held.split(' ')[0]?.toLowerCase() === injury.skill?.split(' ')[0]?.toLowerCase(),
  );
  if (when === 'first' && (isRepeat || isSkillHeld)) return { code: 'injury', name: OUT_COLD.name, repeated: name };

  const skill = injury.skill?.replace(/\{(gang|enemy)\}/, (_, foe: keyof Foes) => foes[foe]);
  const worsens = when === 'repeated' && !isRepeat ? [] : (injury.worsens ?? []);
  const mark = status === 'critical' ? 'recovery' : status === 'convalescence' ? undefined : status;
  const lasts = injury.lasts || skill || improves || injury.worsens?.length || status === 'critical';
  const changes: (Delta | false | undefined | '' | 0)[] = [
    ...worsens.map((field) => ({ id, field, by: stepTo('worst', field, fighter[field]) })),
    improves && { id, field: improves, by: stepTo('best', improves, fighter[improves]) },
    skill && !skills.includes(skill) && { id, field: 'skills', name: skill, by: 1 },
    lasts && { id, field: 'injuries', name, by: 1 },
    // The Recovery that they are in may be another battle's, which can end or be undone.
    mark && (mark === 'recovery' || !fighter[mark]) && { id, field: mark, by: 1 },
  ];
  return {
    code: 'injury',
    name,
    changes: changes.flatMap((change) => change || []),
    asks: roll ? [{ kind: roll }] : [],
    ...(status === 'convalescence' && { convalescent: true }),
  };
}
