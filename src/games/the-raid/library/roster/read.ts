import { fail, ok, type Result } from '../../../../../machines/kit/result';
import { FIGHTER_LIMIT } from '../../../../../machines/the-raid/gangs/gang';
import { textOf } from '../../../../match/decode';
import { refuse, Unreadable } from './cells';
import { type ImportedRoster, sizeProblem, TOO_MANY } from './imported';
import { readLines } from './lines';
import { readTable } from './table';
import { readYakTribe } from './yaktribe';

function importIn(raw: string): ImportedRoster {
  // oxlint-disable-next-line no-control-regex -- No text holds these.
  const BINARY = /[\0-\x08\x0e-\x1f]|^%PDF|^\{\\rtf/;
  const text = raw
    .replace(/\r\r?\n|\r/g, '\n')
    // Text copied from a chat keeps its code fence.
    .replace(/^```\w*$/gm, '');
  const start = text.trimStart();
  if (!start) refuse('This roster is empty.');
  if (BINARY.test(text))
    refuse(
      'This isn’t a CSV, JSON or plain text file. From a spreadsheet, save as CSV, or copy the rows and paste them.',
    );
  if (/^<(\?xml|!|html|gang[\s>])/i.test(start)) {
    refuse(
      /<gangers[\s>/]/i.test(text)
        ? 'This is YakTribe’s XML, which is for the edition before 2017. Export a current gang as JSON instead.'
        : 'This is a web page or XML, not a roster. Copy the fighters’ rows and paste them instead.',
    );
  }
  // JSON under a caption is still JSON, and must never be read as lines.
  const json = /^(\{|\[\s*[[\]{"\d])/.test(start) ? 0 : start.search(/^\{\s*"/m);
  if (json >= 0) return readYakTribe(start.slice(json));
  // No titles or notes could explain this many rows, so they aren't parsed first.
  if (text.split('\n').filter((line) => /\p{L}/u.test(line)).length > FIGHTER_LIMIT * 20) refuse(TOO_MANY);
  return readTable(text) ?? readLines(text);
}

/** Reads a file's bytes or pasted text. The error is a sentence for the player that names the row and the cause. */
export function readRoster(source: Uint8Array | string): Result<ImportedRoster, string> {
  const tooLarge = sizeProblem(typeof source === 'string' ? new Blob([source]).size : source.length);
  if (tooLarge) return fail(tooLarge);
  try {
    return ok(importIn(textOf(source)));
  } catch (error) {
    if (error instanceof Unreadable) return fail(error.message);
    throw error;
  }
}
