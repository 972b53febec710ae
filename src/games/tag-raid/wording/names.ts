import { shortened } from '../../../../machines/kit/names';
import { at } from '../../../../machines/kit/lists';
import type { Arrival, Figure, Hit, Units, View } from '../../../../machines/tag-raid';
import { listed } from '../../../ui/words';

export const KINDS = [
  ['teseum', 'Teseum'],
  ['bezoar', 'T-Bezoar'],
] as const;

export const FIGURES: Record<Figure, string> = {
  wounds: 'Full Wounds',
  rangedAttack: 'Ranged Attack',
  closeCombat: 'Close Combat',
  evade: 'Evade',
  armor: 'Armor',
  front: 'Threat in front',
  side: 'Threat at the sides',
  rear: 'Threat behind',
  slots: 'Tool Slots',
};

/** An Access Point is known by the numbers printed on it. */
export function placeName({ accessPoints }: View, { roll, point }: Arrival): string {
  const numbers = point === null ? undefined : accessPoints[point];
  if (!numbers) return `The Access Point showing ${roll}`;
  return `Access Point ${numbers.low}${numbers.high > numbers.low ? `–${numbers.high}` : ''}`;
}

export function nameOf({ miners, beast }: View, who: Hit['from']): string {
  if (who === 'event') return 'An Event';
  return who === 'beast' ? (beast?.card.name ?? 'The MegaBeast') : at(miners, who).name;
}

export function namesOf(view: View, seats: readonly number[]): string {
  return listed(seats.map((seat) => nameOf(view, seat)));
}

/** The view with long names cut short, for lines that have little room, unless two would then read the same. */
export function withShortNames(view: View): View {
  const miners = view.miners.map((miner) => ({ ...miner, name: shortName(miner.name) }));
  return new Set(miners.map(({ name }) => name)).size < miners.length ? view : { ...view, miners };
}

export function shortName(name: string): string {
  return name.length > 12 ? `${shortened(name, 11)}…` : name;
}

/** Each kind of Unit that there is any of, for a longer list. */
export function unitParts(units: Units, figure: (amount: number) => string = String): string[] {
  return KINDS.flatMap(([kind, name]) => (units[kind] ? `${figure(units[kind])} ${name}` : []));
}

/** "2 Teseum and 1 T-Bezoar". */
export function unitWords(units: Units, figure: (amount: number) => string = String): string {
  return listed(unitParts(units, figure)) || 'no Units';
}
