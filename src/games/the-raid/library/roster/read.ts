import { fail, ok, type Result } from '../../../../../machines/kit/result';
import { FIGHTER_LIMIT } from '../../../../../machines/the-raid/gangs/gang';
import { textOf } from '../../../../match/decode';
import { refuse, Unreadable } from './cells';
import { type ImportedRoster, sizeProblem, TOO_MANY } from './imported';
import { readLines } from './lines';
import { readTable } from './table';
import { readYakTribe } from './yaktribe';

const NOT_TEXT =
  'This isn’t a CSV, JSON or plain text file. From a spreadsheet, save as CSV in UTF-8, or copy the rows and paste them.';
/** Its XML, its JSON, the name of the roster inside its zip, or its list shared as text. */
const BATTLESCRIBE = /battleScribeVersion|battlescribe\.net\/schema|^PK[^]{28,300}?\.(ros|cat|gst)|^\+\+ .+ \+\+$/m;
const ADDRESS = /^(https?:\/\/|www\.|[\w-]+(\.[\w-]+)+\/)\S*\s*$/i;

function importIn(raw: string): ImportedRoster {
  // oxlint-disable-next-line no-control-regex -- No text holds these.
  const BINARY = /[\0-\x08\x0e-\x1f]|^%PDF|^\{\\rtf/;
  const text = raw
    // oxlint-disable-next-line no-control-regex -- Some Windows tools end a file with Ctrl-Z.
    .replace(/^\ufeff|\x1a\s*$/g, '')
    .replace(/\r\r?\n|\r/g, '\n')
    // Text copied from a chat keeps its code fence.
    .replace(/^```\w*$/gm, '');
  const start = text.trimStart();
  if (!start) refuse('This roster is empty.');
  if (BATTLESCRIBE.test(text))
    refuse(
      'This is a BattleScribe file, which can’t be read here. Paste one fighter a line, such as “Vex, Leader, 245”.',
    );
  if (BINARY.test(text)) refuse(NOT_TEXT);
  if (ADDRESS.test(start))
    refuse(
      'This is a web address, and the app fetches nothing. Open it, export the gang as JSON or CSV, and bring that file or its text.',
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
    return ok(importIn(typeof source === 'string' ? source : textOf(source)));
  } catch (error) {
    if (error instanceof Unreadable) return fail(error.message);
    // The browser has no decoder for the file's encoding.
    if (error instanceof RangeError) return fail(NOT_TEXT);
    throw error;
  }
}
