import { FIGHTER_LIMIT } from '../../../../../machines/the-raid';
import { fromText } from '../../../../ui/csv';
import { listed } from '../../../../ui/words';
import { isBlank, quoted, refuse, tidy, UNIT, words } from './cells';
import { importOf, type Entry, marksIn } from './fighters';
import { type ImportedRoster, TOO_MANY } from './imported';
import { cellsIn, ROW_LIMIT } from './rows';
import { isFooter } from './table';

const NUMBER = "\\d[\\d,.'’]*(?: \\d{3})?";
const FIGURE = new RegExp(`^[-−¢$£€]?${NUMBER} ?(${UNIT})?$`, 'i');
const PRICED = new RegExp(`^(.+) (\\d[\\d,.'’]* ?${UNIT})$`, 'i');
/** A thousands comma that can't be a separator: a unit follows it, or a separator and a space come before. */
const THOUSANDS = new RegExp(
  `([,:–—-] +|[([])(\\d{1,2}),(\\d{3})\\b|( )(\\d{1,2}),(\\d{3})(?= ?${UNIT}(?!\\p{L}))`,
  'giu',
);
const LABELLED = /^(?:(xp|w|s|t) ?(\d+)|(\d+) ?(xp))$/i;
const LABELS = { xp: 'xp', w: 'wounds', s: 'strength', t: 'toughness' } as const;
const PLAIN_TYPE = /^(leader|champion|ganger|juve|prospect|specialist|brute|hanger ?on)$/;

function cellsOf(line: string, place: string): string[] {
  const delimiter = ['\t', ';', '|'].find((mark) => line.replace(/"[^"]*"/g, '').includes(mark)) ?? ',';
  let text = line.replace(/^ *([-*•–]|\d{1,3}[.)]) +/, '');
  if (delimiter === ',') {
    text = text.replace(THOUSANDS, '$1$2$3$4$5$6');
    const unclear = / \d{1,2},\d{3}\b/.exec(text)?.[0].trim();
    if (unclear)
      refuse(
        `${place}: ${quoted(unclear)} could be one number or two. Add “cr” after a cost, or a space after the comma.`,
      );
  }
  const cells = cellsIn(text, delimiter).map(fromText).map(tidy);
  const parts = delimiter === '\t' ? cells : cells.flatMap((cell) => cell.split(/ [-–—] |: |[()[\]]/));
  return parts
    .map(tidy)
    .filter((part) => !isBlank(part))
    .flatMap((part) => (FIGURE.test(part) ? null : PRICED.exec(part))?.slice(1) ?? [part]);
}

function entryOf(line: string, place: string, warnings: string[]): Entry {
  const entry: Entry = { place };
  const texts: string[] = [];
  const figures: string[] = [];
  for (const cell of cellsOf(line, place)) {
    const [, label = 'xp', after, before] = LABELLED.exec(cell) ?? [];
    const labelled = Object.entries(LABELS).find(([short]) => short === label.toLowerCase())?.[1];
    if (labelled && texts.length > 0 && (after ?? before)) entry[labelled] = after ?? before;
    else if (FIGURE.test(cell)) figures.push(cell);
    else if (texts.length > 0 && marksIn(cell)) entry.status = `${entry.status ?? ''} ${cell}`;
    else texts.push(cell);
  }
  if (figures.length > 1) {
    refuse(
      `${place} has several numbers (${figures.slice(0, 4).join(', ')}), and nothing says which is the cost. Add a header row, such as “Name, Type, Cost, W, S, T, XP”.`,
    );
  }
  entry.cost = figures[0];

  // "Vex 95" has a cost and "Ganger 2" hasn't. Costs come in fives, and the player is told either way.
  const [, rest, last] = /^(.+) (\d{2,})$/.exec(texts.at(-1) ?? '') ?? [];
  if (rest && last && !entry.cost) {
    const isCost = Number(last) % 5 === 0;
    warnings.push(`${place}: ${last} was ${isCost ? '' : 'not '}taken as the cost of ${rest}.`);
    if (isCost) [entry.cost, texts[texts.length - 1]] = [last, rest];
  }

  const [first = '', second = '', ...others] = texts;
  const typeFirst = second && PLAIN_TYPE.test(words(first)) && !PLAIN_TYPE.test(words(second));
  [entry.name, entry.type] = typeFirst ? [second, first] : [first, second];
  entry.role = others.find((text) => PLAIN_TYPE.test(words(text)));
  const unused = others.filter((text) => text !== entry.role);
  if (unused.length > 0) warnings.push(`${place}: left out ${listed(unused.map(quoted))}.`);
  return entry;
}

/** One fighter a line, with no header: a name, then a type, a cost and a status in any order, each optional. */
export function readLines(lines: Iterable<readonly [number: number, line: string]>): ImportedRoster {
  const warnings: string[] = [];
  const entries: Entry[] = [];
  for (const [number, line] of lines) {
    if (!/[\p{L}\p{N}]/u.test(line) || /^(sep=.|```\w*)$/i.test(line)) continue;
    const place = `Row ${number}`;
    if (/"\w+": *["[{\d]/.test(line)) refuse(`${place} looks like part of a JSON export. Copy the whole of it.`);
    if (line.length > 1000) refuse(`${place} is too long to be one fighter.`);
    if (isFooter(line)) warnings.push(`${place} was left out: ${quoted(tidy(line))} isn’t a fighter.`);
    else entries.push(entryOf(line, place, warnings));
    if (entries.length > FIGHTER_LIMIT || warnings.length > ROW_LIMIT) refuse(TOO_MANY);
  }
  return importOf(entries, warnings);
}
