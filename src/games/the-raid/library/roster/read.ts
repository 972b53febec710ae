import { fail, ok, type Result } from '../../../../../machines/kit/result';
import { FIGHTER_LIMIT } from '../../../../../machines/the-raid';
import { textOf } from '../../../../match/decode';
import { quoted, refuse, Unreadable } from './cells';
import { type ImportedRoster, sizeProblem, TOO_MANY } from './imported';
import { readLines } from './lines';
import { findHeader, readTable } from './table';
import { isWorkbook, sheetsIn } from './workbook';
import { readYakTribe } from './yaktribe';

const NOT_TEXT =
  'This isn’t a CSV, .xlsx, JSON or plain text file. From a spreadsheet, save as CSV in UTF-8 or as .xlsx, or copy the rows and paste them.';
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

/** Reads a text file's bytes or pasted text. The error is a sentence for the player that names the row and the cause. */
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

/** Of a workbook's sheets, the one that gives the most fighters' figures. */
function bestSheet(sheets: readonly { name: string; text: string }[]): Result<ImportedRoster, string> {
  const figures = (read: Result<ImportedRoster, string>): number =>
    read.ok ? read.value.fighters.flatMap(({ stated }) => Object.keys(stated)).length : -1;
  const withHeader = sheets.filter(({ text }) => findHeader(text));
  const [best] = (withHeader.length > 0 ? withHeader : sheets)
    .map(({ name, text }) => ({ name, read: readRoster(text) }))
    .toSorted((a, b) => figures(b.read) - figures(a.read));
  if (!best) return fail('This roster is empty.');
  if (best.read.ok && sheets.length > 1)
    best.read.value.warnings.unshift(`Only the sheet ${quoted(best.name)} was read.`);
  return best.read;
}

/** Reads any file that the import screen is given. */
export async function readRosterFile(bytes: Uint8Array): Promise<Result<ImportedRoster, string>> {
  if (sizeProblem(bytes.length) || !isWorkbook(bytes)) return readRoster(bytes);
  try {
    return bestSheet(await sheetsIn(bytes));
  } catch (error) {
    if (error instanceof Unreadable) return fail(error.message);
    throw error;
  }
}
