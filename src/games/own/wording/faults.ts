// What is wrong with a definition, and where.
import * as v from 'valibot';
import type { Flaw } from '../../../../machines/kit/check';
import type { DefinitionFault } from '../../../../machines/own';
import { flawWords } from '../../../match/flaw-words';
import { formulaFaultWords } from './formula';

/** What one item of each list is called, and what several are. */
const PARTS = new Map([
  ['tracks', ['Track', 'tracks']],
  ['fields', ['Figure', 'figures']],
  ['values', ['Named value', 'named values']],
  ['scores', ['Score line', 'score lines']],
  ['phases', ['Phase', 'phases']],
  ['tiebreaks', ['Tiebreak', 'tiebreaks']],
  ['checks', ['Check', 'checks']],
  ['victories', ['Way to win', 'ways to win']],
  ['reminders', ['Reminder', 'reminders']],
  ['options', ['Option', 'options']],
  ['turns', ['Step', 'steps']],
]);

/** The places of formulas, where an item has several or the game itself has one. */
const FORMULAS = new Map([
  ['rounds', 'The number of rounds'],
  ['endsWhen', 'The rule for the last round'],
  ['min', ', the least expected'],
  ['max', ', the most expected'],
]);

const CHECKS = new Map([
  ['fewest-over-most', 'the fewest players are more than the most'],
  ['start-off-track', 'it starts outside its lowest and highest'],
  ['starts-out', 'it starts on the figure that puts a player out'],
  ['held-from-start', 'a track that one player holds starts at 0, and has no counters for opponents'],
  ['too-few-options', 'a choice needs at least two options'],
  ['not-an-id', 'an id is one word of letters, digits and underscores'],
]);

function partAt(json: unknown, keys: readonly string[]): unknown {
  return keys.reduce((part, key) => (part as Record<string, unknown> | null | undefined)?.[key], json);
}

const Named = v.object({ name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(60)) });

/** The item that a path leads into, such as "Track 2 (Poison)", and the rest of the path. */
function placeOf(path: string, json: unknown): [place: string, rest: string] {
  const [list = '', place, ...rest] = path.split('.');
  const [noun] = PARTS.get(list) ?? [];
  if (!noun || !place) return ['The game', path];
  const item = partAt(json, [list, place]);
  return [`${noun} ${Number(place) + 1}${v.is(Named, item) ? ` (${item.name})` : ''}`, rest.join('.')];
}

function shapeWords(flaw: Flaw, json: unknown): string {
  const { path, code, received, limit } = flaw;
  if (path === 'version')
    return `This game is in version ${received} of the format, and this app reads up to version 2. Update the app, and try again.`;
  const [place, key] = placeOf(path, json);
  const check = CHECKS.get(code);
  if (check) return `${place}: ${check}.`;
  if (code === 'empty' && key === 'name') return `${place}: it needs a name.`;
  if (code === 'too-many') {
    const isText = typeof partAt(json, path.split('.')) === 'string';
    const cause = isText
      ? `${key ? `“${key}”` : 'it'} has ${received} characters`
      : `it has ${received} ${PARTS.get(key)?.[1] ?? 'items'}`;
    return `${place}: ${cause}, and the limit is ${limit}.`;
  }
  return `${place}: ${flawWords({ ...flaw, path: key && `“${key}”` })}.`;
}

function listIn(json: unknown, list: string): unknown[] {
  const items = partAt(json, [list]);
  return Array.isArray(items) ? items : [];
}

/** `json` is the definition that has the fault. */
export function faultWords(fault: DefinitionFault, json: unknown): string {
  if (fault.code === 'shape') return shapeWords(fault.flaw, json);
  const idsIn = (list: string): string[] => listIn(json, list).map((item) => String(partAt(item, ['id'])));
  const placesOf = (id: string): string[] =>
    ['tracks', 'fields', 'values'].flatMap((list) =>
      idsIn(list).flatMap((each, place) => (each === id ? placeOf(`${list}.${place}`, json)[0] : [])),
    );
  if (fault.code === 'id-twice')
    return `${placesOf(fault.id).slice(0, 2).join(' and ')} have the same id, “${fault.id}”.`;
  const [place, key] = placeOf(fault.path, json);
  if (fault.code === 'wrong-id') {
    const named = placesOf(fault.id)[0] ?? `“${fault.id}”`;
    return fault.path === 'starter'
      ? `Who starts the next round: ${named} isn’t a figure that one player holds in each round.`
      : `${place}: it can’t move ${named} or stop at it. That must be another track, which nobody holds and which has no counters for opponents.`;
  }
  const part = FORMULAS.get(key) ?? '';
  const text = String(partAt(json, fault.path.split('.')));
  return `${key === fault.path ? part : place + part}: ${formulaFaultWords(fault.fault, text, fault.path, idsIn('values'))}`;
}
