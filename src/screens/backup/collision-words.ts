// Words any record from its own field names, so that a new kind of record needs nothing here.
import * as v from 'valibot';
import { findGame } from '../../games/registry';
import type { Collision } from '../../match/backup/combine';
import { changedPaths } from '../../storage/json-tree';
import type { StoredRecord } from '../../storage/rows';
import { listed } from '../../ui/words';

const Named = v.object({ name: v.string() });

const KINDS = new Map([
  ['settings', 'Settings'],
  ['seating', 'the names at setup'],
  ['seats', 'who played in a match'],
]);
const FIELDS = new Map([
  ['xp', 'XP'],
  ['hp', 'HP'],
  ['faceFar', 'face the far player'],
  ['faceDown', 'keep known cards face down'],
  ['keepAwake', 'keep the screen awake'],
]);

export function recordWords({ game, kind, id, value }: StoredRecord): string {
  if (v.is(Named, value)) return value.name;
  // A TAG has no name but its id, which is its corporation's.
  if (kind === 'tag') return fieldWords(id).replace(/\b\w/g, (letter) => letter.toUpperCase());
  return KINDS.get(kind) ?? `${findGame(game)?.title ?? game} ${fieldWords(kind)}`;
}

function fieldWords(key: string): string {
  return FIELDS.get(key) ?? key.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase();
}

function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** Where both sides are objects, only the fields that tell them apart are given. Ids mean nothing to a player. */
function valueWords(value: unknown, other?: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' || (typeof value === 'string' && value)) return String(value);
  if (typeof value !== 'object' || isEmpty(value) || value === null) return 'none';
  if (Array.isArray(value)) return listed(value.map((item) => valueWords(item)));
  const rival = new Map(Object.entries(other ?? {}));
  const fields = Object.entries(value).filter(
    ([key, inner]) =>
      !/^(id|name|key)$|Id$/.test(key) && (other ? changedPaths(inner, rival.get(key)).length > 0 : !isEmpty(inner)),
  );
  const details = fields.map(([key, inner]) => `${fieldWords(key)}: ${valueWords(inner, rival.get(key))}`).join('; ');
  if (!v.is(Named, value)) return details;
  return details ? `${value.name} (${details})` : value.name;
}

/** "Ash Rats · Vex · XP", and what each side has there. */
export function collisionWords(
  record: StoredRecord,
  collision: Collision,
): { title: string; here: string; there: string } {
  const { trail, ofMatch, here, there } = collision;
  // A list's item goes by its name, which makes the name of the list needless.
  const places = trail.flatMap(({ key, value }, index) => {
    if (v.is(Named, value)) return value.name;
    return Array.isArray(value) && index < trail.length - 1 ? [] : fieldWords(key);
  });
  const title = [recordWords(record), ...places, ...(ofMatch ? ['one match’s rewards'] : [])].join(' · ');
  const words = (value: unknown, other: unknown): string => {
    if (value === undefined || (value === null && trail.length === 0)) return ofMatch ? 'Not applied' : 'Deleted';
    return v.is(Named, value) && (other ?? null) === null ? `${value.name}, as last changed` : valueWords(value, other);
  };
  return { title, here: words(here, there), there: words(there, here) };
}
