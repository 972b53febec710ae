// Borrowed rules: what an Advancement costs, and who may take it.
import * as v from 'valibot';
import type { Rulings } from '../context';
import type { Delta } from '../gangs/deltas';
import { Characteristic, RANKS, SKILL_ADVANCEMENTS, stepTo, type Advancement, type Fighter } from '../gangs/fighter';
import { stepsLost } from './injuries';

/** The XP, and the credits that it adds to the fighter's cost. */
const PRICES: Record<Exclude<Advancement, 'unnamed' | 'specialist'>, readonly [xp: number, cost: number]> = {
  movement: [5, 10],
  weaponSkill: [6, 20],
  ballisticSkill: [6, 20],
  strength: [8, 30],
  toughness: [8, 30],
  wounds: [12, 45],
  initiative: [5, 10],
  attacks: [12, 45],
  leadership: [4, 10],
  cool: [4, 10],
  willpower: [3, 5],
  intelligence: [3, 5],
  'random-primary': [6, 20],
  'chosen-primary': [9, 20],
  'random-secondary': [9, 35],
  'chosen-secondary': [12, 35],
  'random-any': [15, 50],
  champion: [12, 40],
};
export const Purchase = v.picklist([...Characteristic.options, ...SKILL_ADVANCEMENTS, 'champion']);
export type Purchase = v.InferOutput<typeof Purchase>;

export const GANGER_XP = 6;
const REPEAT_XP = 2;

/** How far over the basic profile a characteristic may go. */
const MOST_STEPS: Partial<Record<Characteristic, number>> = {
  movement: 2,
  strength: 2,
  toughness: 2,
  wounds: 1,
  attacks: 1,
};

/** A Ganger's 2D6, under the highest roll that gives each pair. A 2 or a 12 makes a Specialist. */
const GANGER_ROLL: Record<number, readonly Characteristic[]> = {
  2: [],
  4: ['weaponSkill', 'ballisticSkill'],
  6: ['strength', 'toughness'],
  7: ['movement', 'initiative'],
  9: ['willpower', 'intelligence'],
  11: ['leadership', 'cool'],
};

const timesTaken = ({ advancements }: Fighter, advancement: Advancement): number =>
  advancements.filter((each) => each === advancement).length;

export function canImprove(fighter: Fighter, characteristic: Characteristic): boolean {
  const value = fighter[characteristic];
  const over = timesTaken(fighter, characteristic) - stepsLost(fighter, characteristic);
  return (
    (value === null || stepTo('best', characteristic, value) !== 0) && over < (MOST_STEPS[characteristic] ?? Infinity)
  );
}

/** Where XP is spent, a fighter with no rank rolls for an Advancement instead of choosing one. */
export function rollsToAdvance(fighter: Fighter, { xpUse }: Rulings): boolean {
  return xpUse === 'spent' && !RANKS.some((rank) => fighter[rank]);
}

export interface Offer {
  readonly advancement: Purchase;
  readonly xp: number;
  readonly cost: number;
}

/** All that a fighter could take, given the XP. */
export function offers(fighter: Fighter, rulings: Rulings): Offer[] {
  if (fighter.dead || rollsToAdvance(fighter, rulings)) return [];
  return Purchase.options.flatMap((advancement) => {
    const isCharacteristic = v.is(Characteristic, advancement);
    if (isCharacteristic && !canImprove(fighter, advancement)) return [];
    if (advancement === 'champion' && !fighter.specialist) return [];
    if (advancement === 'chosen-secondary' && rulings.injuryTable === '2018') return [];
    const [xp, cost] = PRICES[advancement];
    const repeats = isCharacteristic && !fighter.juve ? timesTaken(fighter, advancement) : 0;
    return { advancement, xp: rulings.xpUse === 'spent' ? xp + REPEAT_XP * repeats : 0, cost };
  });
}

/** What a Ganger's roll lets them pick from. With nothing to pick, they become a Specialist. */
export function gangerPicks(fighter: Fighter, roll: number): Offer[] {
  const pair = Object.entries(GANGER_ROLL).find(([highest]) => roll <= Number(highest))?.[1] ?? [];
  return pair
    .filter((each) => canImprove(fighter, each))
    .map((advancement) => ({ advancement, xp: GANGER_XP, cost: PRICES[advancement][1] }));
}

/** A new Specialist gains a random Primary skill, except before 2023. */
export function specialistOffer({ injuryTable }: Rulings): { advancement: 'specialist'; xp: number; cost: number } {
  return { advancement: 'specialist', xp: GANGER_XP, cost: injuryTable === '2018' ? 0 : PRICES['random-primary'][1] };
}

/** What taking an Advancement does to the card, short of naming its skill. */
export function advance(fighter: Fighter, taken: Offer | ReturnType<typeof specialistOffer>): Delta[] {
  const { id } = fighter;
  const { advancement, xp, cost } = taken;
  const changes: Delta[] = [
    { id, field: 'advancements', name: advancement, by: 1 },
    { id, field: 'xp', by: -xp },
    { id, field: 'cost', by: fighter.cost === null ? 0 : cost },
  ];
  if (v.is(Characteristic, advancement)) {
    changes.push({ id, field: advancement, by: stepTo('best', advancement, fighter[advancement]) });
  }
  if (advancement === 'specialist' || advancement === 'champion') changes.push({ id, field: advancement, by: 1 });
  if (advancement === 'champion') changes.push({ id, field: 'specialist', by: -1 });
  return changes;
}
