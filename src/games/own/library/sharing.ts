import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { Name, NAME_LIMIT } from '../../../../machines/kit/events';
import { sameJson } from '../../../../machines/kit/json';
import { fail, ok, type Result } from '../../../../machines/kit/result';
import { readDefinition, type Definition } from '../../../../machines/own';
import { ADD_PAGE } from '../ids';
import { faultWords } from '../wording/faults';
import { compressedGame } from './pasting';

export const SIZE_LIMIT = 64 * 1024;
export const TOO_LARGE = 'This is over 64 kB, which is the limit for a game.';
const CUT_SHORT = 'This isn’t a game, or it has been cut short. Ask for it again.';

/** The id lets a phone recognise a game that it already has. */
const Identified = v.object({ id: v.pipe(Name, v.maxLength(NAME_LIMIT), v.regex(/^(?!ready-)[\w-]+$/)) });

export interface Shared {
  readonly id: string | undefined;
  readonly definition: Definition;
}

/** The value that each key has when it is left out, unless that is null, false or an empty list. */
const DEFAULTS = new Map<string, unknown>(Object.entries({ kind: 'number', step: 1, start: 0, perOpponent: 0 }));

/** A game's JSON without the keys that say nothing. An empty list of turns does say something. */
function jsonOf(id: string, definition: Definition, indent?: number): string {
  const saysNothing = (key: string, value: unknown): boolean =>
    value === null || value === false || value === DEFAULTS.get(key) || (sameJson(value, []) && key !== 'turns');
  const { version: _, ...game } = definition;
  return JSON.stringify(
    { version: 2, ...game, id },
    (key, value: unknown) => (saysNothing(key, value) ? undefined : value),
    indent,
  );
}

/** Compressed, since chat apps cut long messages short. It ends in a letter, as they also drop a last "-" or "_". */
export function linkTo(id: string, definition: Definition): string {
  const data = toBase64url(deflateSync(strToU8(jsonOf(id, definition))));
  return new URL(`${ADD_PAGE}z${data.length}.${data}z`, location.href).href;
}

export function fileOf(id: string, definition: Definition): File {
  const stem = definition.name.replace(/[^\p{L}\p{N}]+/gu, '-');
  return new File([jsonOf(id, definition, 2)], `${stem}.game.json`, { type: 'application/json' });
}

/** A game whose file no phone would read can't be saved. */
export function sizeProblem(definition: Definition): string | undefined {
  return fileOf('-'.repeat(NAME_LIMIT), definition).size > SIZE_LIMIT ? TOO_LARGE : undefined;
}

function parsed(text: () => string): unknown {
  try {
    return JSON.parse(text());
  } catch (error) {
    return error;
  }
}

function isSameAsSecond(json: object, first: Definition): boolean {
  const second = readDefinition({ ...json, version: 2 });
  return second.ok && sameJson(second.value.definition, { ...first, version: 2 });
}

function read(json: unknown): Result<Shared, string> {
  if (typeof json !== 'object' || json === null || json instanceof Error) return fail(CUT_SHORT);
  const game = readDefinition(json);
  if (!game.ok) return fail(faultWords(game.error, json));
  // Read as version 1, such a game would lose its teams and its round lines in silence.
  if ('version' in json && json.version === '2' && !isSameAsSecond(json, game.value.definition))
    return fail('The game: its “version” must be the number 2, without quotation marks.');
  // An added game says version 2, so that replacing one never hides a key that another phone has set meanwhile.
  const definition = { ...game.value.definition, version: 2 } as const;
  return ok({ id: v.is(Identified, json) ? json.id : undefined, definition });
}

export function readFile(source: string): Result<Shared, string> {
  if (source.length > SIZE_LIMIT) return fail(TOO_LARGE);
  // Text that was copied from a chat has a caption or a code fence around it.
  const text = source
    .slice(Math.max(0, source.indexOf('{')))
    .trimEnd()
    .replace(/```$/, '');
  const json = parsed(() => text);
  // A file with both braces was probably edited by hand rather than cut short, so show the parser's message.
  const isWhole = text.trimStart().startsWith('{') && text.trimEnd().endsWith('}');
  return json instanceof Error && isWhole ? fail(`This file’s JSON has a mistake: ${json.message}.`) : read(json);
}

/** A link can be up to three times as long as a file, as percent-encoding makes it. */
const LINK_LIMIT = 3 * SIZE_LIMIT;

/** Unpacks no more than a game can have, so one that is larger reads as cut short. */
function unpacked(part: string): string {
  return strFromU8(inflateSync(fromBase64url(part), { out: new Uint8Array(LINK_LIMIT) }));
}

/** `part` is what follows `ADD_PAGE` in a link: a compressed game, or percent-encoded JSON. */
export function readLink(part: string): Result<Shared, string> {
  if (part.length > LINK_LIMIT) return fail(TOO_LARGE);
  const game = compressedGame(part);
  if (game && game.data.length < game.length) return fail(CUT_SHORT);
  return read(parsed(() => (game ? unpacked(game.data) : decodeURIComponent(part))));
}
