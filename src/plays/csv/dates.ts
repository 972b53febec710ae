// The column `Started`, which a spreadsheet saves again in its own country's way.
import * as v from 'valibot';
import { LocalTime } from '../../../machines/kit/standing';
import { batches, pacer, type Progress } from '../../backup/progress';
import { timeOf } from '../../match/details';
import { utcStamp } from '../../screens/summary-words';
import type { Row } from './rows';

const DAY = 86_400_000;
/** A spreadsheet's number for 1 January 1970. */
const SERIAL_1970 = 25_569;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const TIME = /[\sT,]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?\s?m\.?)?(?:Z|[-+]\d\d:?\d\d)?$/i;
const FIX = 'Give the column the format yyyy-mm-dd hh:mm:ss in the spreadsheet, and save it again.';

const two = (figure: string | number): string => String(figure).padStart(2, '0');

/** What a cell means if its day comes before its month, and if after. Each is absent where it is no date. */
type Readings = readonly [dayFirst: string | undefined, monthFirst: string | undefined];

function daysIn(text: string): string[] {
  const figures = text.match(/\d+/g) ?? [];
  const month = 1 + MONTHS.findIndex((name) => text.toLowerCase().includes(name));
  const [a = '', b = '', c = ''] = figures;
  const day = (year: string, ...rest: (string | number)[]): string =>
    [year.length === 2 ? `${year < '70' ? 20 : 19}${year}` : year, ...rest.map(two)].join('-');
  if (figures.length !== (month ? 2 : 3)) return [];
  if (month) return [a.length === 4 ? day(a, month, b) : day(b, month, a)];
  if (a.length === 4) return [day(a, b, c)];
  // No country that parts a date with points puts the month first.
  return text.includes('.') ? [day(c, b, a)] : [day(c, b, a), day(c, a, b)];
}

/** A spreadsheet shows a day without a time as its midnight. */
function dateOf(stamp: string): string | undefined {
  return v.is(LocalTime, stamp) ? stamp.replace(' 00:00:00', '') : undefined;
}

function readingsOf(cell: string): Readings {
  const text = cell.slice(0, 60).replace(/^'/, '');
  const both = (date: string | undefined): Readings => [date, date];
  if (/^\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?$/.test(text)) return both(dateOf(text));
  if (/^\d{5}([.,]\d+)?$/.test(text))
    return both(dateOf(utcStamp((Number(text.replace(',', '.')) - SERIAL_1970) * DAY + 500)));
  const [time = '', hour = '0', minute = '00', second = '00', half] = TIME.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const days = daysIn(text.slice(0, text.length - time.length));
  const dates = days.map((day) => dateOf(`${day} ${two(hours)}:${minute}:${second}`));
  return [dates[0], dates.at(-1)];
}

/** Whether a date is near the moment that the id of a match which was played in the app holds. */
function fitsId(date: string | undefined, row: Row): boolean {
  const started = Number(/^match:[^:]+:(\d+):/.exec(row.raw('Id'))?.[1]);
  return date !== undefined && Math.abs(timeOf(date) - started) < 2 * DAY;
}

/** Each row's date. A file has one order of day and month, and is refused if nothing in it tells which. */
export async function datesOf(rows: readonly Row[], progress?: Progress): Promise<string[]> {
  const all: { row: Row; readings: Readings }[] = [];
  const pace = pacer(rows.length, progress);
  for (const [batch, done] of batches(rows)) {
    await pace(done);
    for (const row of batch) all.push({ row, readings: readingsOf(row.raw('Started')) });
  }
  const doubtful = all.filter(({ readings }) => readings[0] !== readings[1]);
  const ordersWhere = (test: (date: string | undefined, row: Row) => unknown): number[] =>
    [0, 1].filter((order) =>
      doubtful.some(({ row, readings }) => test(readings[order], row) && !test(readings[1 - order], row)),
    );
  const [order] = [ordersWhere(Boolean), ordersWhere(fitsId)].find((orders) => orders.length > 0) ?? [];
  return all.map(({ row, readings }) => {
    if (order === undefined && readings[0] !== readings[1])
      row.refuse('Started', `could have the day or the month first. ${FIX}`);
    return (
      readings[order ?? 0] ?? row.refuse('Started', `isn’t a date from 1970 on, written as the others are. ${FIX}`)
    );
  });
}
