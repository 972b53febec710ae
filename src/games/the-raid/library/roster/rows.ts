// The filled cells of a sheet, and how delimited text gives them.
import Papa from 'papaparse';
import { FIGHTER_LIMIT } from '../../../../../machines/the-raid';
import { refuse } from './cells';
import { headerScore } from './headings';
import { TOO_MANY } from './imported';

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  /** By column, from 0. Empty cells are absent, so a far one costs no more than a near one. */
  readonly cells: ReadonlyMap<number, string>;
  /** By column, what stands in place of a value: "the error “#REF!”". */
  readonly faults: ReadonlyMap<number, string>;
  /** Whether it runs past the end of the header, so that its cells may be under the wrong headings. */
  readonly isTooLong?: boolean;
}

/** No titles or notes could explain more filled rows than this. */
export const ROW_LIMIT = FIGHTER_LIMIT * 20;
const CELL_LIMIT = 250;
/** How far down the header is looked for. */
export const HEADER_ROWS = 200;

/** Adds a row unless it is empty, and says whether it did. */
export function addRow(rows: Row[], row: Row): boolean {
  const filled = row.cells.size + row.faults.size;
  if (filled > CELL_LIMIT) refuse(`Row ${row.number} has more than ${CELL_LIMIT} filled cells, which is the limit.`);
  if (filled > 0 && rows.push(row) > ROW_LIMIT) refuse(TOO_MANY);
  return filled > 0;
}

/** "C" for column 2, and "AA" for 26. */
export function lettersOf(column: number): string {
  return (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}

/** 2 for the address "C7". */
export function columnOf(address: string): number {
  const [letters = 'A'] = /^[A-Z]{1,3}/.exec(address) ?? [];
  return letters.split('').reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Mends the quotation marks that people type, and leaves the inside of a cell that is properly quoted alone. */
function requoted(text: string, delimiter: string): string {
  const proper = `"[^"]*(?:""[^"]*)*"(?= *(?:[${delimiter}\n]|(?![^])))`;
  const nicknamed = `"[^"\n${delimiter}]+" *[^\\s"${delimiter}][^\n${delimiter}]*`;
  // Papa takes a quote only straight after the delimiter, and a cell such as `"Mad" Donna` only when it is quoted whole.
  return text.replace(
    new RegExp(`(?<![^${delimiter}\n]) *(?:(${proper})|(${nicknamed}))`, 'g'),
    (_, kept: string | undefined, cell: string) => kept ?? `"${cell.replaceAll('"', '""')}"`,
  );
}

/** The cells of one line. A quotation mark that is left open is part of the text, as in 5". */
export function cellsIn(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(requoted(line, delimiter), { delimiter, newline: '\n' });
  return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
}

export interface HeaderLine {
  readonly delimiter: string;
  /** Its index among the lines. */
  readonly at: number;
}

/** The line with the most known headings. */
export function findHeader(text: string): HeaderLine | undefined {
  let best: (HeaderLine & { score: number }) | undefined;
  for (const [at, whole] of text.split('\n', HEADER_ROWS).entries()) {
    const line = whole.slice(0, 1000);
    for (const delimiter of ['\t', ';', ',', '|']) {
      const score = headerScore(cellsIn(line, delimiter));
      if (score > (best?.score ?? 0)) best = { delimiter, at, score };
    }
  }
  return best;
}

const ERROR = /^\s*#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|N\/A|SPILL!|CALC!|ERROR!)\s*$/;
const NO_FAULTS = new Map<number, string>();

function rowOf(values: readonly string[], number: number): Row {
  const cells = new Map<number, string>();
  let faults = NO_FAULTS;
  for (let column = 0; column < values.length && cells.size + faults.size <= CELL_LIMIT; column++) {
    const value = values[column] ?? '';
    if (ERROR.test(value)) faults = new Map(faults).set(column, `the error “${value.trim()}”`);
    else if (value.trim()) cells.set(column, value);
  }
  return { number, cells, faults };
}

/** The rows of delimited text that starts with its header. */
export function delimitedRows(text: string, { delimiter, at }: HeaderLine): Row[] {
  const rows: Row[] = [];
  let [number, width] = [at, 0];
  Papa.parse<string[]>(requoted(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data: values, errors }) {
      number++;
      if (errors.length > 0) refuse(`Row ${number} has a quotation mark that isn’t closed at the end of its cell.`);
      width ||= values.length;
      if (!values.some(Boolean)) return;
      // An unquoted 1,250 moves every later cell along, even where the last is empty.
      const isTooLong =
        values.length > width &&
        (values.slice(width).join('').trim() !== '' || (delimiter === ',' && /,\d{1,2},\d{3}\b/.test(values.join())));
      addRow(rows, { ...rowOf(values, number), isTooLong });
    },
  });
  return rows;
}
