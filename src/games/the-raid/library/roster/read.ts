import { strFromU8 } from 'fflate';
import { sum } from '../../../../../machines/kit/lists';
import type { Result } from '../../../../../machines/kit/result';
import { textOf } from '../../../../backup/decode';
import { isZip, startsAsJson } from '../../../../backup/readers';
import { findHeadings } from '../../../../plays/csv/columns';
import { attempt, quoted, refuse, words } from './cells';
import { headerScore } from './headings';
import { type ImportedRoster, sizeProblem, TEXT_LIMIT } from './imported';
import { readLines } from './lines';
import { delimitedRows, findHeader, HEADER_ROWS, lettersOf, type Row } from './rows';
import { readTable } from './table';
import { sheetsIn, type Sheet } from './workbook';
import { readYakTribe } from './yaktribe';

const NOT_TEXT =
  'This isn’t a CSV, .xlsx, JSON or plain text file. From a spreadsheet, save as CSV in UTF-8 or as .xlsx, or copy the rows and paste them.';
/** Its XML, its JSON, the name of the roster inside its zip, or its list shared as text. */
const BATTLESCRIBE = /battleScribeVersion|battlescribe\.net\/schema|^PK[^]{28,300}?\.(ros|cat|gst)|^\+\+ .+ \+\+$/m;
const ADDRESS = /^(https?:\/\/|www\.|[\w-]+(\.[\w-]+)+\/)\S*\s*$/i;

// oxlint-disable-next-line no-control-regex -- No text holds these.
const BINARY = /[\0-\x08\x0e-\x1f]|^%PDF|^\{\\rtf/;
/** Text copied from a chat keeps its code fence. */
const FENCE = /^```\w*$/gm;

function refuseOtherKinds(text: string): void {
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
}

function* numbered(text: string): Generator<[number, string]> {
  for (const [index, line] of text.split('\n').entries()) if (line) yield [index + 1, line];
}

function readText(raw: string): ImportedRoster {
  // oxlint-disable-next-line no-control-regex -- Some Windows tools end a file with Ctrl-Z.
  const text = raw.replace(/^\ufeff|\x1a\s*$/g, '').replace(/\r\r?\n|\r/g, '\n');
  if (findHeadings(text)) refuse('This is the CSV of History, not a roster. Import it as a CSV file.');
  const header = startsAsJson(text) ? undefined : findHeader(text);
  // Under a header a cell may hold anything at all, so only the lines down to it tell what kind of file this is.
  const lines = header ? text.split('\n', header.at + 1) : [text];
  const lead = lines.join('\n').replace(FENCE, '');
  refuseOtherKinds(lead);
  // JSON under a caption is still JSON, and must never be read as lines.
  const json = startsAsJson(lead) ? 0 : lead.search(/^\{\s*"/m);
  if (json >= 0) return readYakTribe(text.replace(FENCE, '').slice(json));
  if (!header) return readLines(numbered(text));
  const above = lines.slice(0, -1);
  const title = above.find((line) => words(line) && !/^("?sep=|```)/i.test(line));
  const table = text.slice(sum(above.map((line) => line.length + 1)));
  return readTable(delimitedRows(table, header), title?.replaceAll(header.delimiter, ' '));
}

function lineOf({ cells, faults, number }: Row): [number, string] {
  for (const [column, fault] of faults) refuse(`Cell ${lettersOf(column)}${number} has ${fault}.`);
  return [number, [...cells.values()].map((cell) => cell.replaceAll('\n', ' ')).join('\t')];
}

/** The index of the row with the most known headings, or -1. */
function headerIn({ rows }: Sheet): number {
  const scores = rows.ok ? rows.value.slice(0, HEADER_ROWS).map(({ cells }) => headerScore([...cells.values()])) : [];
  return scores.indexOf(Math.max(1, ...scores));
}

function readSheet({ rows }: Sheet, header: number): ImportedRoster {
  if (!rows.ok) refuse(rows.error);
  // A spreadsheet that expects another delimiter opens a CSV with each whole line in one cell.
  if (header < 0 && rows.value.every(({ cells, faults }) => cells.size === 1 && faults.size === 0)) {
    const text = rows.value.map((row) => lineOf(row)[1]).join('\n');
    if (findHeader(text)) return readText(text);
  }
  if (header < 0) return readLines(rows.value.map(lineOf));
  const title = rows.value.slice(0, header).find(({ cells }) => cells.size > 0);
  return readTable(rows.value.slice(header), title && [...title.cells.values()].join(' '));
}

const sizeOf = ({ rows }: Sheet): number =>
  rows.ok ? sum(rows.value.flatMap(({ cells }) => [...cells.values()].map((cell) => cell.length + 1))) : 0;

/** Of a workbook's sheets, the one that gives the most fighters' figures. Those with a header come before any without. */
async function bestSheet(sheets: readonly Sheet[]): Promise<ImportedRoster> {
  const all = sheets.map((sheet) => ({ sheet, header: headerIn(sheet), size: sizeOf(sheet) }));
  const likely = all.some(({ header }) => header >= 0) ? all.filter(({ header }) => header >= 0) : all;
  // Together they may have as much text as a CSV, and the smallest get it first.
  let room = TEXT_LIMIT;
  const fitting = new Set(likely.toSorted((a, b) => a.size - b.size).filter(({ size }) => (room -= size) >= 0));
  let best: { name: string; read: Result<ImportedRoster, string>; figures: number } | undefined;
  for (const { sheet, header } of likely.filter((each) => fitting.has(each))) {
    const read = await attempt(() => readSheet(sheet, header));
    const figures = read.ok ? sum(read.value.fighters.map(({ stated }) => Object.keys(stated).length)) : -1;
    if (!best || figures > best.figures) best = { name: sheet.name, read, figures };
  }
  const { name, read } = best ?? refuse('This roster is empty.');
  if (!read.ok) refuse(sheets.length > 1 ? `In the sheet ${quoted(name)}: ${read.error}` : read.error);
  if (sheets.length > 1) read.value.warnings.unshift(`Only the sheet ${quoted(name)} was read.`);
  return read.value;
}

/** Reads a roster in any of its formats. The error is a sentence for the player that names the row and the cause. */
export function readRosterFile(bytes: Uint8Array): Promise<Result<ImportedRoster, string>> {
  return attempt(async () => {
    const start = strFromU8(bytes.subarray(0, 1000), true);
    const tooLarge = sizeProblem(bytes.length, start);
    if (tooLarge) refuse(tooLarge);
    if (!isZip(start)) return readText(textOf(bytes));
    return strFromU8(bytes, true).includes('xl/workbook.xml') ? bestSheet(await sheetsIn(bytes)) : readText(start);
  });
}
