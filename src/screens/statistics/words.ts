import { entryIn, expectedRate, played, type Results } from '../../statistics/statistics';
import { numeral } from '../../ui/words';
import { lengthWords } from '../summary-words';

/** "1,500", "−42.5". */
export function amount(value: number): string {
  return numeral(Number(value.toFixed(1))).replace(/\B(?=(\d{3})+\b)/g, ',');
}

/** "1 play", "1,500 plays". */
export function amountOf(value: number, one: string, many = `${one}s`): string {
  return `${amount(value)} ${value === 1 ? one : many}`;
}

/** Only all is 100%, and only none is 0%. */
export function percent(rate: number): string {
  return `${rate > 0 && rate < 1 ? Math.min(99, Math.max(1, Math.round(100 * rate))) : 100 * rate}%`;
}

/** A difference of two rates, in percentage points: "+12", "−3". */
export function points(difference: number): string {
  const whole = Math.round(100 * difference) || 0;
  return whole > 0 ? `+${whole}` : numeral(whole);
}

/** "2 h 5 min", or from ten hours on "12 h". */
export function timeWords(minutes: number, plays = 1): string {
  if (minutes < 1) return plays > 1 ? 'Under 1 min each' : 'Under 1 min';
  return minutes < 600 ? lengthWords(minutes) : `${amount(Math.round(minutes / 60))} h`;
}

/** "Won 12 of 43 · 1 drawn". */
export function resultWords(results: Results): string {
  const drawn = results.draws > 0 ? ` · ${amount(results.draws)} drawn` : '';
  return `Won ${amount(results.wins)} of ${amount(played(results))}${drawn}`;
}

export function expectedWords(results: Results): string | undefined {
  const rate = expectedRate(results);
  return rate === undefined ? undefined : `${percent(rate)} expected`;
}

const MONTH = { month: 'long', year: 'numeric' } as const;
const DAY = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
const UNITS = { night: DAY, day: DAY, month: MONTH, year: { year: 'numeric' } } as const;

/** A format is slow to make, so each is made once. */
const formats = new Map<object, Intl.DateTimeFormat>();

export function dateIn(style: Intl.DateTimeFormatOptions, time: number): string {
  return entryIn(formats, style, () => new Intl.DateTimeFormat([], style)).format(time);
}

/** The name of the night, day, month or year that begins at a moment. */
export function unitName(unit: keyof typeof UNITS, time: number): string {
  return dateIn(UNITS[unit], time);
}
