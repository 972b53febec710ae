// What players add to a match afterwards. It is a record and no part of the log, so two phones' edits merge.
import * as v from 'valibot';
import { Whole } from '../../machines/kit/events';
import { LocalTime } from '../../machines/kit/standing';
import { records } from '../records/store';
import { APP, type Summary } from '../storage/rows';

/** A field that is absent leaves the match's own value. A null or an empty text says that it has none. */
export const Details = v.object({
  date: v.optional(LocalTime),
  minutes: v.optional(v.nullable(Whole)),
  place: v.optional(v.string()),
  note: v.optional(v.string()),
});
export type Details = v.InferOutput<typeof Details>;

/** By the match's origin. */
export const matchDetails = records(APP, 'details', { schema: Details });

export function hasTime(date: string): boolean {
  return date.includes(' ');
}

/** The moment at which this phone's clock showed a date and time. A date alone is taken as its noon. */
export function timeOf(date: string): number {
  return new Date(hasTime(date) ? date.replace(' ', 'T') : `${date}T12:00:00`).getTime();
}

export interface Detailed extends Summary {
  /** The date as it was written, which may have no time. Absent where it is the clock's. */
  readonly date?: string;
}

/** A summary with its details in place of its own. A finished match with a written date is listed at that date. */
export function withDetails(summary: Summary, details: Details = {}): Detailed {
  const {
    date = summary.past?.date,
    minutes = minutesOf(summary),
    place = summary.place,
    note = summary.note,
  } = details;
  const detailed = { ...summary, minutes: minutes ?? undefined, place: place || undefined, note: note || undefined };
  if (!date) return detailed;
  const startedAt = timeOf(date);
  return { ...detailed, date, startedAt, ...(summary.status !== 'unfinished' && { updatedAt: startedAt }) };
}

/** Where the summary of a match that was played here has no length, it is the time from its first entry to its last. */
function minutesOf({ minutes, past, startedAt, updatedAt }: Summary): number | undefined {
  return past ? minutes : (minutes ?? Math.max(0, Math.round((updatedAt - startedAt) / 60_000)));
}
