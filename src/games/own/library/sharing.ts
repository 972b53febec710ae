import * as v from 'valibot';
import { Name, NAME_LIMIT } from '../../../../machines/kit/events';
import { fail, ok, type Result } from '../../../../machines/kit/result';
import { readDefinition, type Definition } from '../../../../machines/own';
import { ADD_PAGE } from '../ids';
import { faultWords } from '../wording/definition';

export const SIZE_LIMIT = 64 * 1024;
export const TOO_LARGE = 'This is over 64 kB, which is the limit for a game.';

/** The id lets a phone recognise a game that it already has. */
const Identified = v.object({ id: v.pipe(Name, v.maxLength(NAME_LIMIT), v.regex(/^(?!ready-)[\w-]+$/)) });

export interface Shared {
  readonly id: string | undefined;
  readonly definition: Definition;
}

export function linkTo(id: string, definition: Definition): string {
  return new URL(ADD_PAGE + encodeURIComponent(JSON.stringify({ ...definition, id })), location.href).href;
}

export function fileOf(id: string, definition: Definition): File {
  const stem = definition.name.replace(/[^\p{L}\p{N}]+/gu, '-');
  return new File([JSON.stringify({ ...definition, id }, null, 2)], `${stem}.game.json`, { type: 'application/json' });
}

function parsed(text: () => string): unknown {
  try {
    return JSON.parse(text());
  } catch (error) {
    return error;
  }
}

function read(json: unknown): Result<Shared, string> {
  if (typeof json !== 'object' || json === null || json instanceof Error)
    return fail('This isn’t a game, or it has been cut short. Ask for it again.');
  const game = readDefinition(json);
  if (!game.ok) return fail(faultWords(game.error, json));
  return ok({ id: v.is(Identified, json) ? json.id : undefined, definition: game.value.definition });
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

/** `part` is what follows `ADD_PAGE` in a link. Percent-encoding makes it up to three times as long as a file. */
export function readLink(part: string): Result<Shared, string> {
  return part.length > 3 * SIZE_LIMIT ? fail(TOO_LARGE) : read(parsed(() => decodeURIComponent(part)));
}
