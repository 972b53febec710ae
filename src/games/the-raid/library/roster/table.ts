import Papa from 'papaparse';
import { fromText } from '../../../../ui/csv';
import { listed } from '../../../../ui/words';
import { balanceIn, figureIn, limited, listIn, nameIn, orLeftOut, quoted, refuse, tidy, words } from './cells';
import { importOf, type Entry, keysOf } from './fighters';
import { columnsOf, GANG_HEADINGS, headerScore, listColumnsOf, type Column } from './headings';
import { MOST, type ImportedRoster } from './imported';

const TOTAL = '(totals?|sum|rating|wealth|value|cost|credits|points|stash|reputation|fighters|models|average)';
const FOOTER = new RegExp(
  `^((grand|sub|gang|roster|crew|number of|no of) ?)?${TOTAL}( (gang|of|${TOTAL}))*( \\d.*)?$|` +
    '^\\d+ (fighters|models|gangers)\\b|^page \\d|^end of (roster|list|report)|' +
    '^(generated|exported|printed|created|built|made|last updated|updated) (by|with|from|on|at|using|\\d)',
);

/** Whether a row that starts like this sums the roster up or signs it off. */
export const isFooter = (text: string): boolean => FOOTER.test(words(text)) || /^(©|https?:|www\.)/i.test(text.trim());

/** `rows` are tidied, and `raw` keeps the lines within a cell. */
export function rowsOf(text: string, delimiter: string): { rows: string[][]; raw: string[][]; unclosed?: number } {
  // Papa takes a quote only straight after the delimiter.
  const close = text.replaceAll(new RegExp(`([${delimiter}]) +"`, 'g'), '$1"');
  // A cell that only opens with a nickname, as "Mad" Donna does, is quoted whole.
  const nicknamed = new RegExp(
    `(?<=^|[${delimiter}])"[^"\n${delimiter}]+" *[^\\s"${delimiter}][^\n${delimiter}]*`,
    'gm',
  );
  const quotedWhole = close.replace(nicknamed, (cell) => `"${cell.replaceAll('"', '""')}"`);
  const { data, errors } = Papa.parse<string[]>(quotedWhole, { delimiter, newline: '\n' });
  const raw = data.map((row) => row.map(fromText));
  return { rows: raw.map((row) => row.map(tidy)), raw, unclosed: errors.find(({ type }) => type === 'Quotes')?.row };
}

export function findHeader(text: string): { delimiter: string; at: number } | undefined {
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

type GangCells = Partial<Record<keyof typeof GANG_HEADINGS, string>>;

/** "Lasgun: 15" gives an item's price. */
function priceIn(text: string): [item: string, price: number] {
  const [, item, price] = /^(.+): ?([^:]+)$/.exec(text) ?? [];
  const figure = item && price ? figureIn(price, `The price of ${item}`, MOST.cost) : undefined;
  return item && figure !== undefined
    ? [item, figure]
    : refuse(`${quoted(text)} isn’t an item and its price, such as “Lasgun: 15”.`);
}

/** An item that is listed more than once has a price for each copy. */
function pricesIn(entries: readonly string[]): Pick<ImportedRoster, 'prices' | 'copyPrices'> {
  const all = entries.map(priceIn);
  const each = new Map<string, number[]>();
  for (const [item, price] of all) each.set(item, [...(each.get(item) ?? []), price]);
  const repeated = [...each].filter(([, prices]) => prices.length > 1);
  return { prices: Object.fromEntries(all), ...(repeated.length > 0 && { copyPrices: Object.fromEntries(repeated) }) };
}

function holdingsIn(cells: GangCells, warnings: string[]): Omit<ImportedRoster, 'fighters' | 'warnings'> {
  const text = (column: keyof GangCells): string => tidy(cells[column] ?? '');
  const list = (column: keyof GangCells, what: string): string[] => limited(listIn(cells[column] ?? ''), what);
  const credits = balanceIn(text('gangCredits'), 'The gang’s credits', MOST.credits);
  const reputation = orLeftOut(warnings, () => figureIn(text('reputation'), 'The gang’s reputation', MOST.reputation));
  return {
    ...(text('gang') && { name: nameIn(text('gang'), 'The gang’s name') }),
    ...(text('gangType') && { type: nameIn(text('gangType'), 'The gang’s type') }),
    ...(credits !== undefined && { credits }),
    ...(reputation !== undefined && { reputation }),
    ...('stash' in cells && { stash: list('stash', 'The Stash') }),
    ...('turf' in cells && { turf: list('turf', 'The Turf') }),
    ...('prices' in cells && pricesIn(list('prices', 'The list of prices'))),
  };
}

/** Reads rows under a header, or returns undefined if there is no header. */
export function readTable(text: string): ImportedRoster | undefined {
  const found = findHeader(text);
  if (!found) return undefined;
  const { delimiter, at } = found;
  const lines = text.split('\n');
  const { rows, raw, unclosed } = rowsOf(lines.slice(at).join('\n'), delimiter);
  const placeOf = (index: number): string => `Row ${at + index + 1}`;
  if (unclosed !== undefined)
    refuse(`${placeOf(unclosed)} has a quotation mark that isn’t closed at the end of its cell.`);
  const [header = []] = rows;
  const columns = columnsOf(header, placeOf(0));
  const lists = listColumnsOf(header);

  const warnings: string[] = [];
  const title = lines.slice(0, at).find((line) => words(line) && !/^"?sep=/i.test(line));
  if (title) warnings.push(`Left out above the header: ${quoted(tidy(title.replaceAll(delimiter, ' ')))}.`);
  const used = new Set([...columns.values(), ...lists.map(([, index]) => index)]);
  const extra = header.filter((cell, index) => cell && !used.has(index));
  if (extra.length > 0) warnings.push(`Columns left out: ${listed(extra.slice(0, 20).map(quoted))}.`);

  const entries: Entry[] = [];
  const headerWords = words(header.join(' '));
  const last = rows.findLastIndex((row) => row.some(Boolean));
  const own: GangCells = {};
  for (const [index, row] of rows.entries()) {
    const said = words(row.join(' '));
    if (!said || said === headerWords) continue;
    const place = placeOf(index);
    const cells: Partial<Record<Column, string>> = {};
    const whole = (position: number | undefined): string => raw[index]?.[position ?? -1] ?? '';
    for (const [column, position] of columns) cells[column] = row[position] ?? '';
    const first = row.find(Boolean) ?? '';
    // A total's row may have its count under Name, and a sum may have no label at all.
    const label = cells.name && /\p{L}/u.test(cells.name) ? cells.name : first;
    const isSum = !/\p{L}/u.test(said) && !cells.name && index === last && entries.length > 0;
    // A row that names its gang and has a rank ticked or not is a fighter's, whatever they are called.
    const isFighter = cells.gang && cells.leader;
    if (!isFighter && (isSum || isFooter(label) || /^#( |$)/.test(first))) {
      warnings.push(`${place} was left out: ${quoted(first)} isn’t a fighter.`);
      continue;
    }
    // An unquoted 1,250 moves every later cell along, even where the last is empty.
    const splitNumber = delimiter === ',' && row.length > header.length && /,\d{1,2},\d{3}\b/.test(row.join());
    if (row.slice(header.length).some(Boolean) || splitNumber) {
      refuse(`${place} has more cells than the header. Put quotation marks around a value such as "1,250".`);
    }
    if (own.gang && cells.gang && cells.gang !== tidy(own.gang))
      refuse(`${place} is of another gang, ${quoted(cells.gang)}. Import one gang at a time.`);
    for (const column of keysOf(GANG_HEADINGS)) {
      if (columns.has(column)) own[column] ||= cells[column] && whole(columns.get(column));
    }
    const entry: Entry = { ...cells, place, note: whole(columns.get('note')).split('\n').map(tidy).join('\n').trim() };
    for (const [list, position] of lists) entry[list] = [...(entry[list] ?? []), ...listIn(whole(position))];
    entries.push(entry);
  }
  return { ...holdingsIn(own, warnings), ...importOf(entries, warnings) };
}
