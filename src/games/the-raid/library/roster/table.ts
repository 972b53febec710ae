import { at } from '../../../../../machines/kit/lists';
import { FIGHTER_LIMIT, LISTS } from '../../../../../machines/the-raid';
import { fromText } from '../../../../ui/csv';
import { listed } from '../../../../ui/words';
import { LIST_NAMES } from '../../wording/cards';
import { asTyped, balanceIn, figureIn, limited, listIn, nameIn, orLeftOut, quoted, refuse, tidy, words } from './cells';
import { importOf, type Entry, keysOf, mostOf } from './fighters';
import { columnsOf, GANG_HEADINGS, listColumnsOf, type Column } from './headings';
import { ENTRY_LIMIT, MOST, TOO_MANY, type ImportedRoster } from './imported';
import { lettersOf, type Row } from './rows';

const TOTAL = '(totals?|sum|rating|wealth|value|cost|credits|points|stash|reputation|fighters|models|average)';
const FOOTER = new RegExp(
  `^((grand|sub|gang|roster|crew|number of|no of) ?)?${TOTAL}( (gang|of|${TOTAL}))*( \\d.*)?$|` +
    '^\\d+ (fighters|models|gangers)\\b|^page \\d|^end of (roster|list|report)|' +
    '^(generated|exported|printed|created|built|made|last updated|updated) (by|with|from|on|at|using|\\d)',
);

/** Whether a row that starts like this sums the roster up or signs it off. */
export const isFooter = (text: string): boolean => FOOTER.test(words(text)) || /^(©|https?:|www\.)/i.test(text.trim());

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
  for (const [item, price] of all) each.set(item, (each.get(item) ?? []).concat(price));
  const repeated = [...each].filter(([, prices]) => prices.length > 1);
  return { prices: Object.fromEntries(all), ...(repeated.length > 0 && { copyPrices: Object.fromEntries(repeated) }) };
}

function holdingsIn(
  cells: GangCells,
  isExact: boolean,
  warnings: string[],
): Omit<ImportedRoster, 'fighters' | 'warnings'> {
  const clean = isExact ? asTyped : tidy;
  const text = (column: keyof GangCells): string => clean(cells[column] ?? '');
  const list = (column: keyof GangCells, what: string, limit?: number): string[] =>
    limited([listIn(cells[column] ?? '', clean)], what, limit);
  const credits = balanceIn(text('gangCredits'), 'The gang’s credits', mostOf('credits', isExact));
  const reputation = orLeftOut(warnings, () =>
    figureIn(text('reputation'), 'The gang’s reputation', mostOf('reputation', isExact)),
  );
  return {
    ...(text('gang') && { name: nameIn(text('gang'), 'The gang’s name') }),
    ...(text('gangType') && { type: nameIn(text('gangType'), 'The gang’s type') }),
    ...(credits !== undefined && { credits }),
    ...(reputation !== undefined && { reputation }),
    ...(cells.stash !== undefined && { stash: list('stash', 'The Stash') }),
    ...(cells.turf !== undefined && { turf: list('turf', 'The Turf') }),
    ...(cells.prices !== undefined && pricesIn(list('prices', 'The list of prices', ENTRY_LIMIT))),
  };
}

/** What the header says of each column. Every number is a column's place in the sheet. */
interface Layout {
  readonly headings: ReadonlyMap<number, string>;
  readonly columns: ReadonlyMap<Column, number>;
  readonly lists: ReturnType<typeof listColumnsOf>;
  readonly used: ReadonlySet<number>;
  /** Only the app's own CSV has these columns together. Its text is taken as it stands, and isn't tidied. */
  readonly isExact: boolean;
}

function layoutOf({ cells, number }: Row): Layout {
  const headings = new Map([...cells].map(([position, cell]) => [position, tidy(cell)]));
  const [positions, header] = [[...headings.keys()], [...headings.values()]];
  const columns = new Map([...columnsOf(header, `Row ${number}`)].map(([column, n]) => [column, at(positions, n)]));
  const lists: Layout['lists'] = listColumnsOf(header).map(([list, n]) => [list, at(positions, n)]);
  const used = new Set([...columns.values(), ...lists.map(([, position]) => position)]);
  return {
    headings,
    columns,
    lists,
    used,
    isExact: (['gang', 'hangerOn', 'prices'] as const).every((each) => columns.has(each)),
  };
}

/** A cell's text, or undefined where it has an error, so that it states nothing. */
function textAt({ cells, faults }: Row, position = -1): string | undefined {
  return faults.has(position) ? undefined : fromText(cells.get(position) ?? '');
}

function entryIn(row: Row, { columns, lists, isExact }: Layout): Entry & GangCells {
  const [place, clean] = [`Row ${row.number}`, isExact ? asTyped : tidy];
  const entry: Entry & GangCells = { place, isExact };
  for (const [column, position] of columns) {
    const text = textAt(row, position);
    entry[column] = text && (column === 'note' ? text : clean(text));
  }
  for (const list of LISTS) {
    const texts = lists.flatMap(([its, position]) => (its === list ? (textAt(row, position) ?? []) : []));
    const names = texts.map((text) => listIn(text, clean));
    if (texts.length > 0) entry[list] = limited(names, `${place}: ${LIST_NAMES[list]}`);
  }
  return entry;
}

/** A sentence for each cell with an error that would have been read. */
function faultsIn({ number, faults }: Row, { headings, used }: Layout): Map<number, string> {
  const cell = (position: number): string => `Cell ${lettersOf(position)}${number} (${headings.get(position)})`;
  return new Map([...faults].flatMap(([n, fault]) => (used.has(n) ? [[n, `${cell(n)} has ${fault}.`]] : [])));
}

const wordsIn = ({ cells }: Row): string => words([...cells.values()].map((cell) => cell.slice(0, 100)).join(' '));

/** Whether a row sums the roster up or comments on it. */
function isAside(row: Row, { columns }: Layout, couldBeSum: boolean): boolean {
  const text = (column: Column): string => tidy(textAt(row, columns.get(column)) ?? '');
  // A row that names its gang and has a rank ticked or not is a fighter's, whatever they are called.
  if (text('gang') && text('leader')) return false;
  // A total's row may have its count under Name, and a sum may have no label at all.
  const label = /\p{L}/u.test(text('name')) ? text('name') : firstIn(row);
  return (
    (couldBeSum && !text('name') && !/\p{L}/u.test(wordsIn(row))) || isFooter(label) || /^#( |$)/.test(firstIn(row))
  );
}

function firstIn({ cells: [first] }: Row): string {
  return tidy(fromText(first?.[1] ?? ''));
}

/** Reads rows, of which the first is the header. `title` is the first text above it. */
export function readTable([header, ...rows]: readonly Row[], title: string | undefined): ImportedRoster {
  const layout = layoutOf(header ?? refuse('This roster is empty.'));
  const { headings, columns, used } = layout;
  const warnings: string[] = [];
  if (title) warnings.push(`Left out above the header: ${quoted(tidy(title))}.`);
  const extra = [...headings].flatMap(([position, heading]) => (heading && !used.has(position) ? heading : []));
  if (extra.length > 0) warnings.push(`Columns left out: ${listed(extra.slice(0, 20).map(quoted))}.`);

  const entries: Entry[] = [];
  const own: GangCells = {};
  const told = new Set(headings.keys());
  const headerWords = header && wordsIn(header);
  for (const row of rows) {
    const [place, said, faults] = [`Row ${row.number}`, wordsIn(row), faultsIn(row, layout)];
    if (said === headerWords || (!said && faults.size === 0)) continue;
    if (said && isAside(row, layout, row === rows.at(-1) && entries.length > 0)) {
      warnings.push(`${place} was left out: ${quoted(firstIn(row))} isn’t a fighter.`);
      continue;
    }
    if (row.isTooLong)
      refuse(`${place} has more cells than the header. Put quotation marks around a value such as "1,250".`);
    for (const position of row.cells.keys()) {
      if (!told.has(position))
        warnings.push(`Cell ${lettersOf(position)}${row.number} was left out, as its column has no heading.`);
      told.add(position);
    }
    for (const fault of faults.values()) warnings.push(`${fault} It was left out.`);
    if (!said || ![...row.cells.keys()].some((position) => headings.has(position))) continue;
    const nameless = faults.get(columns.get('name') ?? -1);
    if (nameless) refuse(`${nameless} A fighter needs a name.`);

    const entry = entryIn(row, layout);
    if (own.gang && entry.gang && tidy(entry.gang) !== tidy(own.gang))
      refuse(`${place} is of another gang, ${quoted(entry.gang)}. Import one gang at a time.`);
    for (const column of keysOf(GANG_HEADINGS).filter((each) => columns.has(each))) {
      // A blank under an error doesn't say that the gang has none.
      if (entry[column]) own[column] ||= textAt(row, columns.get(column));
      else if (entries.length === 0) own[column] = entry[column];
    }
    if (entries.push(entry) > FIGHTER_LIMIT) refuse(TOO_MANY);
  }
  return { ...holdingsIn(own, layout.isExact, warnings), ...importOf(entries, warnings) };
}
