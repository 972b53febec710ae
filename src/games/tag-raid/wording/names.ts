import { at } from '../../../../machines/kit/lists';
import type { Hit } from '../../../../machines/tag-raid/order';
import type { Units } from '../../../../machines/tag-raid/units';
import type { View } from '../../../../machines/tag-raid/view';
import { listed } from '../../../ui/words';

export const KINDS = [
  ['teseum', 'Teseum'],
  ['bezoar', 'T-Bezoar'],
] as const;

export function nameOf({ miners, beast }: View, who: Hit['from']): string {
  if (who === 'event') return 'An Event';
  return who === 'beast' ? (beast?.card.name ?? 'The MegaBeast') : at(miners, who).name;
}

/** The view with long names cut short, for lines that have little room, unless two would then read the same. */
export function withShortNames(view: View): View {
  const miners = view.miners.map((miner) => ({ ...miner, name: shortName(miner.name) }));
  return new Set(miners.map(({ name }) => name)).size < miners.length ? view : { ...view, miners };
}

export function shortName(name: string): string {
  return name.replace(/^(.{11}).{2,}/u, '$1…');
}

/** "2 Teseum and 1 T-Bezoar". */
export function unitWords(units: Units, figure: (amount: number) => string = String): string {
  return listed(KINDS.flatMap(([kind, name]) => (units[kind] ? [`${figure(units[kind])} ${name}`] : []))) || 'no Units';
}
