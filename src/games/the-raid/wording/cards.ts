import * as v from 'valibot';
import {
  Characteristic,
  InjuryCode,
  tally,
  WEBBED,
  type Advancement,
  type LISTS,
  type Profile,
  type Rank,
} from '../../../../machines/the-raid';

export const CHARACTERISTIC_NAMES: Record<Characteristic, string> = {
  movement: 'Movement',
  weaponSkill: 'Weapon Skill',
  ballisticSkill: 'Ballistic Skill',
  strength: 'Strength',
  toughness: 'Toughness',
  wounds: 'Wounds',
  initiative: 'Initiative',
  attacks: 'Attacks',
  leadership: 'Leadership',
  cool: 'Cool',
  willpower: 'Willpower',
  intelligence: 'Intelligence',
};

export const RANK_NAMES: Record<Rank, string> = {
  leader: 'Leader',
  champion: 'Champion',
  specialist: 'Specialist',
  juve: 'Juve or Prospect',
  hangerOn: 'Hanger-on',
};

export const LIST_NAMES: Record<(typeof LISTS)[number], string> = {
  skills: 'Skills',
  equipment: 'Equipment',
  injuries: 'Injuries',
  advancements: 'Advancements',
};

const OTHER_ADVANCEMENTS: Record<Exclude<Advancement, Characteristic>, string> = {
  'random-primary': 'Random Primary skill',
  'chosen-primary': 'Chosen Primary skill',
  'random-secondary': 'Random Secondary skill',
  'chosen-secondary': 'Chosen Secondary skill',
  'random-any': 'Random skill of any set',
  specialist: 'Promotion to Specialist',
  champion: 'Promotion to Champion',
  unnamed: 'Unnamed',
};

export function advancementName(advancement: Advancement): string {
  return v.is(Characteristic, advancement) ? CHARACTERISTIC_NAMES[advancement] : OTHER_ADVANCEMENTS[advancement];
}

/** A table's injury by its code, or the players' own text. */
export function injuryName(injury: string): string {
  return v.is(InjuryCode, injury)
    ? injury.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase())
    : injury;
}

/** A condition by its code, or the players' own text. */
export function conditionName(condition: string): string {
  return condition === WEBBED ? 'Webbed' : condition;
}

/** One of a card's lists, in words. */
export function listOn(profile: Profile, list: (typeof LISTS)[number]): string[] {
  if (list === 'injuries') return profile.injuries.map(injuryName);
  return list === 'advancements' ? profile.advancements.map(advancementName) : profile[list];
}

/** "Autogun, Frag grenades ×2". */
export function tallied(names: readonly string[]): string {
  return [...tally(names)].map(([name, copies]) => (copies > 1 ? `${name} ×${copies}` : name)).join(', ');
}
