// Words any record from its own field names, so that a new kind of record needs nothing here.
import * as v from 'valibot';
import type { Field } from '../../machines/kit/field';
import type { FieldQuestion } from '../records/fold';
import { listed, numeral } from './words';

const Named = v.object({ name: v.string() });

const KINDS = new Map([
  ['beast', 'MegaBeast'],
  ['settings', 'Settings'],
  ['seating', 'the names at setup'],
  ['seats', 'who played in a match'],
  ['details', 'the details of a match'],
  ['setup', 'the last setup'],
]);
const FIELDS = new Map([
  ['xp', 'XP'],
  ['hp', 'HP'],
  ['into', 'merged into'],
  ['holder', 'carried by'],
  ['leaders', 'Leader'],
  ['faceFar', 'face the far player'],
  ['faceDown', 'keep known cards face down'],
  ['keepAwake', 'keep the screen awake'],
]);

function fieldWords(key: string): string {
  return FIELDS.get(key) ?? key.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase();
}

export function recordWords({ kind, id, value }: { kind: string; id: string; value: unknown }): string {
  if (v.is(Named, value) && value.name) return value.name;
  // A TAG has no name but its id, which is its corporation's.
  if (kind === 'tag') return fieldWords(id).replace(/\b\w/g, (letter) => letter.toUpperCase());
  return KINDS.get(kind) ?? fieldWords(kind);
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** `nameOf` gives the name for an id, as an id means nothing to a player. */
function valueWords(value: unknown, nameOf: (id: string) => string | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return numeral(value);
  if (typeof value === 'string' && value) return nameOf(value) ?? value;
  if (typeof value !== 'object' || value === null || isEmpty(value)) return 'none';
  if (Array.isArray(value)) return listed(value.map((item) => valueWords(item, nameOf)));
  const fields = Object.entries(value).filter(([key, inner]) => !/^(id|name|key)$|Id$/.test(key) && !isEmpty(inner));
  const details = fields.map(([key, inner]) => `${fieldWords(key)}: ${valueWords(inner, nameOf)}`).join('; ');
  if (!v.is(Named, value)) return details;
  return details ? `${value.name} (${details})` : value.name;
}

/** The place of a question in its record, such as "Vex" and "XP", and the words for each option. */
export function questionWords(
  { path, options }: FieldQuestion,
  root: Field,
  records: ReadonlyMap<string, unknown>,
): { places: string[]; options: string[] } {
  function nameOf(id: string): string | undefined {
    const named = [records.get(id), ...[...root.parts.values()].map(({ parts }) => parts.get(id)?.read('fields'))];
    return named.find((each) => v.is(Named, each))?.name;
  }
  // A list's item goes by its name, which makes the name of the list needless.
  const places = path.flatMap((key, depth) => {
    const field = root.at(...path.slice(0, depth + 1));
    const value = field.read('fields');
    if (v.is(Named, value)) return value.name;
    return field.holds === 'items' && depth < path.length - 1 ? [] : fieldWords(key);
  });
  const isDeleted = options.some(({ value }) => value === undefined);
  const words = ({ value }: { value: unknown }): string =>
    value === undefined
      ? 'Deleted'
      : isDeleted && v.is(Named, value)
        ? 'Kept, as last edited'
        : valueWords(value, nameOf);
  return { places, options: options.map(words) };
}
