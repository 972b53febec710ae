import Papa from 'papaparse';
import { listed } from '../../../../ui/words';
import { nameIn, quoted, refuse, tidy, words } from './cells';
import { importOf, type Entry, type Field, keysOf } from './fighters';
import type { ImportedRoster } from './imported';

/** Each column's headings, best first: beside "Cost", a "Credits" column is just an extra. */
const HEADINGS: Record<Field | 'gang', string> = {
  name: 'fightername gangername name names fighter fighters ganger model character',
  type: 'fightertype gangertype type class profile',
  role: 'role rank category position',
  cost: 'totalcost cost fightercost costcredits costcr credits creds cr value points pts rating price',
  wounds: 'wounds wound w',
  strength: 'strength str s',
  toughness: 'toughness tough t',
  xp: 'xp currentxp experience exp experiencepoints',
  leader: 'leader isleader',
  champion: 'champion ischampion',
  hangerOn: 'hangeron hangerson ishangeron',
  recovery: 'recovery inrecovery',
  captured: 'captured',
  dead: 'dead',
  status: 'status state',
  note: 'notes note',
  gang: 'gangname gang',
};
const COLUMNS = keysOf(HEADINGS);
const KNOWN = new Set(Object.values(HEADINGS).join(' ').split(' '));
const NAMES = HEADINGS.name.split(' ');
/** Headings that are also what a fighter's row may say. */
const ALSO_VALUES = /^(ganger|fighter|leader|champion|hangeron|recovery|inrecovery|captured|dead)$/;

const heading = (cell: string): string => words(cell.slice(0, 60).replace(/[([].*/, '')).replaceAll(' ', '');

const TOTAL = '(totals?|sum|rating|wealth|value|cost|credits|points|stash|reputation|fighters|models|average)';
const FOOTER = new RegExp(
  `^((grand|sub|gang|roster|crew|number of|no of) ?)?${TOTAL}( (gang|of|${TOTAL}))*( \\d.*)?$|` +
    '^\\d+ (fighters|models|gangers)\\b|^page \\d|^end of (roster|list|report)|' +
    '^(generated|exported|printed|created|built|made|last updated|updated) (by|with|from|on|at|using|\\d)',
);

/** Whether a row that starts like this sums the roster up or signs it off. */
export const isFooter = (text: string): boolean => FOOTER.test(words(text)) || /^(©|https?:|www\.)/i.test(text.trim());

export function rowsOf(text: string, delimiter: string): { rows: string[][]; unclosed?: number } {
  // Papa takes a quote only straight after the delimiter.
  const close = text.replaceAll(new RegExp(`([${delimiter}]) +"`, 'g'), '$1"');
  // A cell that only opens with a nickname, as "Mad" Donna does, is quoted whole.
  const nicknamed = new RegExp(
    `(?<=^|[${delimiter}])"[^"\n${delimiter}]+" *[^\\s"${delimiter}][^\n${delimiter}]*`,
    'gm',
  );
  const quotedWhole = close.replace(nicknamed, (cell) => `"${cell.replaceAll('"', '""')}"`);
  const { data, errors } = Papa.parse<string[]>(quotedWhole, { delimiter, newline: '\n' });
  return { rows: data.map((row) => row.map(tidy)), unclosed: errors.find(({ type }) => type === 'Quotes')?.row };
}

/** How many known headings a row has, or 0 if it can't be the header. */
function headerScore(row: readonly string[]): number {
  const known = row.map(heading).filter((cell) => KNOWN.has(cell));
  if (known.every((cell) => ALSO_VALUES.test(cell)) || row.some((cell) => /^\d+$/.test(cell) && known.length < 3))
    return 0;
  return known.length > 1 || known.some((cell) => NAMES.includes(cell)) ? known.length : 0;
}

function findHeader(text: string): { delimiter: string; at: number } | undefined {
  let best: { delimiter: string; at: number; score: number } | undefined;
  const lines = text.split('\n', 200);
  for (const delimiter of ['\t', ';', ',', '|']) {
    for (const [at, line] of lines.entries()) {
      const score = headerScore(rowsOf(line, delimiter).rows[0] ?? []);
      if (score > (best?.score ?? 0)) best = { delimiter, at, score };
    }
  }
  return best;
}

function columnsOf(header: readonly string[], place: string): Map<Field | 'gang', number> {
  const headings = header.map(heading);
  const columns = new Map<Field | 'gang', number>();
  for (const column of COLUMNS) {
    const found = HEADINGS[column].split(' ').find((option) => headings.includes(option));
    if (!found) continue;
    const index = headings.indexOf(found);
    if (headings.lastIndexOf(found) > index)
      refuse(`${place} has two ${quoted(header[index] ?? '')} columns. Remove or rename one.`);
    columns.set(column, index);
  }
  if (!columns.has('name')) refuse(`${place} looks like the header, but has no Name column.`);
  return columns;
}

/** Reads rows under a header, or returns undefined if there is no header. */
export function readTable(text: string): ImportedRoster | undefined {
  const found = findHeader(text);
  if (!found) return undefined;
  const { delimiter, at } = found;
  const lines = text.split('\n');
  const { rows, unclosed } = rowsOf(lines.slice(at).join('\n'), delimiter);
  const placeOf = (index: number): string => `Row ${at + index + 1}`;
  if (unclosed !== undefined)
    refuse(`${placeOf(unclosed)} has a quotation mark that isn’t closed at the end of its cell.`);
  const [header = []] = rows;
  const columns = columnsOf(header, placeOf(0));

  const warnings: string[] = [];
  const title = lines.slice(0, at).find((line) => words(line) && !/^"?sep=/i.test(line));
  if (title) warnings.push(`Left out above the header: ${quoted(tidy(title.replaceAll(delimiter, ' ')))}.`);
  const used = new Set(columns.values());
  const extra = header.filter((cell, index) => cell && !used.has(index));
  if (extra.length > 0) warnings.push(`Columns left out: ${listed(extra.slice(0, 20).map(quoted))}.`);

  const entries: Entry[] = [];
  const headerWords = words(header.join(' '));
  const last = rows.findLastIndex((row) => row.some(Boolean));
  let gang: string | undefined;
  for (const [index, row] of rows.entries()) {
    const said = words(row.join(' '));
    if (!said || said === headerWords) continue;
    const place = placeOf(index);
    const cells: Partial<Record<Field | 'gang', string>> = {};
    for (const [column, position] of columns) cells[column] = row[position] ?? '';
    const first = row.find(Boolean) ?? '';
    // A total's row may have its count under Name, and a sum may have no label at all.
    const label = cells.name && /\p{L}/u.test(cells.name) ? cells.name : first;
    const isSum = !/\p{L}/u.test(said) && !cells.name && index === last && entries.length > 0;
    if (isSum || isFooter(label) || /^#( |$)/.test(first)) {
      warnings.push(`${place} was left out: ${quoted(first)} isn’t a fighter.`);
      continue;
    }
    // An unquoted 1,250 moves every later cell along, even where the last is empty.
    const splitNumber = delimiter === ',' && row.length > header.length && /,\d{1,2},\d{3}\b/.test(row.join());
    if (row.slice(header.length).some(Boolean) || splitNumber) {
      refuse(`${place} has more cells than the header. Put quotation marks around a value such as "1,250".`);
    }
    if (gang && cells.gang && cells.gang !== gang)
      refuse(`${place} is of another gang, ${quoted(cells.gang)}. Import one gang at a time.`);
    gang ||= cells.gang;
    entries.push({ ...cells, place });
  }
  return { ...(gang && { name: nameIn(gang, 'The gang’s name') }), ...importOf(entries, warnings) };
}
