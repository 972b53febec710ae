import * as v from 'valibot';
import { beastName, Corporation, CORPORATIONS, type SavedCards } from '../../../../machines/tag-raid';
import type { Reword } from '../../../ui/open-questions';
import { listed, signed } from '../../../ui/words';
import { RANGES } from './dice';
import { FIGURES } from './names';

const Held = v.array(v.object({ id: v.string() }));

/** Each field by the label that it has on its card's page. */
const LABELS = new Map(
  Object.entries({
    ...FIGURES,
    ...Object.fromEntries(Object.entries(RANGES).map(([range, name]) => [range, `MOD at ${name} Range`])),
    name: 'Name',
    fury: 'Places of its Fury tokens',
    equipment: 'Cards that it starts with',
    secured: 'Secured',
    unarmed: 'Not a Weapon',
    melee: 'Close Combat Weapon',
    burst: 'Burst',
    damage: 'Damage',
    ammunition: 'Ammunition',
    ignoresArmor: 'Armor = 0',
    slows: 'Slows its target',
    hardToHit: 'Ranged Attack −3',
    note: 'Note',
  }),
);

/** Words an open question about a TAG, a MegaBeast, a Tool or an Event. */
export function cardQuestionWords(saved: SavedCards): Reword {
  const toolName = (id: string): string => saved.tools.get(id)?.name ?? 'A deleted Tool';
  return ({ record, path, options }, words) => {
    const [field] = path;
    const beast = saved.beasts.get(record);
    const name = v.is(Corporation, record) ? CORPORATIONS[record].tag : beast ? beastName(beast) : words.name;
    const places = path.slice(path.length > 1 ? 1 : 0).map((key) => {
      const label = LABELS.get(key) ?? (field === 'equipment' ? toolName(key) : words.places.join(' · '));
      return field === 'boosts' ? `${label} MOD` : label;
    });

    function optionWords(value: unknown): string | undefined {
      if (value === null) return 'Blank';
      if (field === 'equipment' && path.length === 2) return value ? 'Kept' : 'Discarded';
      if (field === 'equipment' && v.is(Held, value)) return listed(value.map(({ id }) => toolName(id))) || 'None';
      if (field === 'mods' && value === undefined) return 'Can’t fire that far';
      return (field === 'mods' || field === 'boosts') && value && typeof value === 'number' ? signed(value) : undefined;
    }
    return { name, places, options: words.options.map((plain, place) => optionWords(options[place]?.value) ?? plain) };
  };
}
