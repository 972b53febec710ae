// The rows of History's CSV, and their cells as a spreadsheet may have spelled them.
import Papa from 'papaparse';
import { pacer, type Progress } from '../../backup/progress';
import { refuse } from '../../backup/refusal';
import { fromText } from '../../ui/csv';
import { textWithin } from '../written';
import { columnOf, findHeadings, type Column } from './columns';

/** Enough for the most plays, with ten players in each. */
const ROW_LIMIT = 300_000;
const COLUMN_LIMIT = 250;
/** In characters. The longest note and score sheet fit, and the parser holds all of a row before it can be counted. */
const LINE_LIMIT = 200_000;

/** How many characters are parsed before the page may draw again. */
const SLICE = 50_000;

interface Layout {
  readonly columns: readonly (Column | undefined)[];
  readonly delimiter: string;
}

export class Row {
  constructor(
    /** As a spreadsheet numbers it, from 1. */
    private readonly number: number,
    private readonly cells: readonly string[],
    private readonly layout: Layout,
  ) {}

  raw(column: Column): string {
    return this.cells[this.layout.columns.indexOf(column)]?.trim() ?? '';
  }

  /** Stops the reading, naming this cell. */
  refuse(column: Column, why: string): never {
    const value = textWithin(this.raw(column), 40);
    return refuse(`Row ${this.number}: ${column} ${value ? `“${value}” ${why}` : 'is empty.'}`);
  }

  /** Players' text, without the apostrophe that kept it from being a formula. */
  text(column: Column, limit: number): string | undefined {
    const raw = this.raw(column).slice(0, 2 * limit);
    // A name that was pasted from a web page may have no-break spaces, and is still the same name.
    return raw ? textWithin(fromText(column === 'Note' ? raw : raw.replaceAll('\u00a0', ' ')), limit) : undefined;
  }

  figure(column: Column): number | undefined {
    const raw = this.raw(column);
    if (/^(-?\d{1,15})?$/.test(raw)) return raw ? Number(raw) + 0 : undefined;
    if (/^([-–—]|n\/?a|null)$/i.test(raw)) return undefined;
    const signed = raw
      .slice(0, 50)
      .normalize('NFKC')
      .replace(/^\((.*)\)$/, '-$1')
      .replace(/[−–]/, '-')
      .replace(/[\s'’]/g, '');
    // Where cells are parted by semicolons, a point may part thousands.
    const mark = this.layout.delimiter === ';' ? '[.,]' : ',';
    if (new RegExp(`^-?[1-9]\\d{0,2}${mark}\\d{3}$`).test(signed))
      this.refuse(
        column,
        'could be thousands or a decimal. Write it with no mark for thousands, or with a fourth decimal.',
      );
    const ungrouped = signed.replace(
      /^-?\d{1,3}([.,])\d{3}(\1\d{3})*(?!\1)(?=[.,])|^-?\d{1,3}([.,]\d{3}){2,}$/,
      (whole) => whole.replace(/[.,]/g, ''),
    );
    const value = /^[-+]?[\d.,]+(e[-+]?\d+)?$/i.test(ungrouped) ? Number(ungrouped.replace(',', '.')) : NaN;
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value + 0 : this.refuse(column, 'isn’t a number.');
  }

  count(column: Column): number | undefined {
    const value = this.figure(column);
    if (value === undefined || (Number.isInteger(value) && value >= 0)) return value;
    return this.refuse(column, 'isn’t a whole number from 0 up.');
  }

  /** The one of these words that the cell has, in any letter case. */
  word<T extends string>(column: Column, words: readonly T[]): T | undefined {
    const raw = this.raw(column).slice(0, 50).normalize('NFKC').toLowerCase();
    if (!raw) return undefined;
    return words.find((word) => word === raw) ?? this.refuse(column, `is none of these: ${words.join(', ')}.`);
  }

  isTicked(column: Column): boolean {
    const raw = this.raw(column);
    if (/^(yes|y|true|1|x)$/i.test(raw)) return true;
    return /^(no?|false|0|-|n\/?a|null|)$/i.test(raw) ? false : this.refuse(column, 'isn’t Yes or No.');
  }
}

/** The rows under the headings, without empty ones and without the headings of a second file that was pasted below. */
export async function rowsIn(whole: string, progress?: Progress): Promise<Row[]> {
  // oxlint-disable-next-line no-control-regex -- Some Windows tools end a file with Ctrl-Z.
  const text = whole.replace(/\r\r?\n|\r/g, '\n').replace(/\x1a\n?$/, '');
  const { line, delimiter } = findHeadings(text) ?? refuse('This file lacks the headings of History’s CSV.');
  if (new RegExp(`^.{${LINE_LIMIT + 1}}`, 'm').test(text))
    refuse(`A line of this file is over ${LINE_LIMIT} characters, which is the limit.`);
  const rows: Row[] = [];
  let layout: Layout | undefined;
  let number = line;
  function add({ data: cells, errors }: Papa.ParseStepResult<string[]>): void {
    if (++number > ROW_LIMIT) refuse(`This file has more than ${ROW_LIMIT} rows, which is the limit.`);
    if (errors.length > 0) refuse(`Row ${number} has a quotation mark that isn’t closed at the end of its cell.`);
    if (cells.length > COLUMN_LIMIT) refuse(`Row ${number} has more than ${COLUMN_LIMIT} cells, which is the limit.`);
    const row = layout && new Row(number, cells, layout);
    if (!layout || !row || columnOf(row.raw('Started')) === 'Started') {
      layout = { columns: cells.map(columnOf), delimiter };
      const twice = layout.columns.find((column, index, all) => column && all.indexOf(column) < index);
      if (twice) refuse(`Two columns have the heading “${twice}”. Rename one of them.`);
    } else if (cells.slice(layout.columns.length).some((cell) => cell.trim())) {
      refuse(`Row ${number} has more cells than there are headings. A cell with “${delimiter}” needs quotation marks.`);
    } else if (row.raw('Started') || row.raw('Game') || row.raw('Player')) rows.push(row);
  }

  const pace = pacer(text.length, progress);
  for (let start = text.split('\n', line).join('').length + line; start < text.length;) {
    await pace(start);
    // The parser would skip a pasted file's byte order mark without counting it.
    while (text[start] === '\ufeff') start++;
    let read = text.length;
    Papa.parse<string[]>(text.slice(start), {
      delimiter,
      newline: '\n',
      // The fast mode splits the whole text into lines first.
      fastMode: false,
      step(result, parser) {
        add(result);
        if (result.meta.cursor < SLICE) return;
        read = result.meta.cursor;
        parser.abort();
      },
    });
    start += read;
  }
  return rows;
}
