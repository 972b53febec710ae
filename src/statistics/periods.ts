// Spans of time by this phone's clock, and the plays in each part of one.
import * as v from 'valibot';
import { LocalTime } from '../../machines/kit/standing';
import { hasTime, timeOf, type Detailed } from '../match/details';
import type { Summary } from '../storage/rows';
import { quantityOf } from './statistics';

/** The hour at which one night ends and the next begins, so that an evening which runs past midnight is one. */
const DAWN = 5;
const DAY = 86_400_000;

/** Dates are `2026-12-25`. A night, month or year is the one that has the date `on`, or without it the present one. */
export type Period =
  | { readonly kind: 'all' }
  | { readonly kind: 'night' | 'month' | 'year'; readonly on?: string | undefined }
  | { readonly kind: 'range'; readonly from?: string | undefined; readonly to?: string | undefined };

export type Unit = 'night' | 'day' | 'month' | 'year';

/** From one moment up to, but not including, another. An open end is infinite. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export function isDate(text: unknown): text is string {
  return v.is(LocalTime, text) && !hasTime(text);
}

/** When the unit that has this moment begins, or the one that is some `steps` after it. */
export function startOf(unit: Unit, time: number, steps = 0): number {
  const date = new Date(time);
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  if (unit === 'year') return new Date(year + steps, 0).getTime();
  if (unit === 'month') return new Date(year, month + steps).getTime();
  if (unit === 'day') return new Date(year, month, day + steps).getTime();
  return new Date(year, month, day + steps - (date.getHours() < DAWN ? 1 : 0), DAWN).getTime();
}

export function spanOf(period: Period, now: number): Span {
  if (period.kind === 'all') return { from: -Infinity, to: Infinity };
  if (period.kind === 'range') {
    const ends = [period.from, period.to];
    // Dates that were given the wrong way round mean the same range.
    const [from, to] = period.from && period.to ? ends.toSorted((a = '', b = '') => a.localeCompare(b)) : ends;
    return {
      from: from ? startOf('day', timeOf(from)) : -Infinity,
      to: to ? startOf('day', timeOf(to), 1) : Infinity,
    };
  }
  const time = period.on ? timeOf(period.on) : now;
  // A play that is logged after midnight with only today's date is at noon, and belongs to tonight too.
  const to = Math.max(startOf(period.kind, time, 1), startOf('day', time, 1));
  return { from: startOf(period.kind, time), to };
}

/** When a match counts. One that was logged before dawn with only that day's date belongs to the night that was ending. */
export function countedAt({ startedAt, date, past }: Detailed): number {
  if (past?.app !== 'logged' || !date || hasTime(date) || !past.changedAt?.startsWith(`${date} `)) return startedAt;
  const logged = timeOf(past.changedAt);
  return new Date(logged).getHours() < DAWN ? logged : startedAt;
}

/** A moment in the nearest night, month or year on either side of a span that has any of these matches. */
export function neighbours(
  matches: readonly Summary[],
  { from, to }: Span,
): Record<'earlier' | 'later', number | undefined> {
  const times = Float64Array.from(matches, countedAt).toSorted();
  return { earlier: times.findLast((time) => time < from), later: times.find((time) => time >= to) };
}

export interface Bar {
  readonly from: number;
  plays: number;
}

export interface Plot {
  readonly unit: Exclude<Unit, 'night'>;
  readonly bars: readonly Bar[];
}

/** The most days and months that each get a bar. Past this many years, those with no play get none. */
const MOST_BARS = 60;

/** The plays on each day, or in each month or year of a longer span. An open end stops at the matches, which are latest first. */
export function playsOverTime(matches: readonly Summary[], span: Span): Plot {
  const first = Number.isFinite(span.from) ? span.from : (matches.at(-1)?.startedAt ?? 0);
  const last = Number.isFinite(span.to) ? span.to - 1 : (matches[0]?.startedAt ?? 0);
  const days = (last - first) / DAY;
  const unit = days < MOST_BARS ? 'day' : days < MOST_BARS * 30 ? 'month' : 'year';
  const bars: Bar[] = [];
  for (let from = startOf(unit, first); from <= last; from = startOf(unit, from, 1)) bars.push({ from, plays: 0 });
  let place = bars.length - 1;
  for (const match of matches) {
    while (match.startedAt < (bars[place]?.from ?? -Infinity)) place--;
    const bar = bars[place];
    if (bar) bar.plays += quantityOf(match);
  }
  return { unit, bars: unit === 'year' && bars.length > MOST_BARS ? bars.filter(({ plays }) => plays > 0) : bars };
}
