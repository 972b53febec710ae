import * as v from 'valibot';
import type { Successes } from './faces';

export const Ammunition = v.picklist(['N', 'AP', 'DA', 'EXP']);
export type Ammunition = v.InferOutput<typeof Ammunition>;

const SAVES_PER_HIT: Record<Ammunition, number> = { N: 1, AP: 1, DA: 2, EXP: 3 };

/** What a hit does. `damage` is the Attack Damage, or null against the MegaBeast, which makes no Saving Rolls. */
export interface Attack {
  readonly ammunition: Ammunition;
  readonly damage: number | null;
}

/** Saving Roll. AP and "Armor = 0" leave Cover alone. */
export function attackDamage(
  weapon: { damage: number; ammunition: Ammunition; ignoresArmor: boolean },
  armor: number,
  cover: boolean,
): number {
  const left = weapon.ammunition === 'AP' ? Math.ceil(armor / 2) : armor;
  return weapon.damage - (weapon.ignoresArmor ? 0 : left) - (cover ? 3 : 0);
}

/** Ammunition. Against the MegaBeast each of these is a Wound, and a Critical adds none. */
export function savingRolls({ criticals, hits }: Successes, { ammunition, damage }: Attack): number {
  return (criticals + hits) * SAVES_PER_HIT[ammunition] + (damage === null ? 0 : criticals);
}
