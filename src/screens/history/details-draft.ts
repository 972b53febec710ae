// A match's details as a form holds them, for the sheet that edits them and the page that logs a past play.
import * as v from 'valibot';
import { cleanName, harmless, shortened } from '../../../machines/kit/names';
import { PAST_LIMITS } from '../../../machines/kit/past-play';
import { fail, ok, type Result } from '../../../machines/kit/result';
import { LocalTime } from '../../../machines/kit/standing';
import { reminders } from '../../backup/reminders';
import { Details, matchDetails, type Detailed } from '../../match/details';
import { localStamp } from '../summary-words';

/** `day` is `2026-12-25`, and `time` is `18:30` or empty. */
const Fields = v.object({
  day: v.string(),
  time: v.string(),
  minutes: v.string(),
  place: v.string(),
  note: v.string(),
});
export type Fields = v.InferOutput<typeof Fields>;

/** A form keeps only the fields that were typed in, so that it never undoes an edit of another one. */
export const Typed = v.partial(Fields);
export type Typed = v.InferOutput<typeof Typed>;

export type DetailsRefusal = 'no-date' | 'future' | 'minutes';

export const DETAILS_REFUSALS: Record<DetailsRefusal, string> = {
  'no-date': 'Give the day on which it was played, in 1970 or later.',
  future: 'That date is still to come. Give the day and time at which it was played.',
  minutes: `The length must be a whole number of minutes, up to ${PAST_LIMITS.minutes.toLocaleString('en')}.`,
};

export function dayOf(time: number): string {
  return localStamp(time).slice(0, 10);
}

export function fieldsOf({ date, startedAt, minutes, place = '', note = '' }: Detailed): Fields {
  const stamp = date ?? localStamp(startedAt);
  return { day: stamp.slice(0, 10), time: stamp.slice(11, 16), minutes: minutes ? String(minutes) : '', place, note };
}

export function dateIn({ day, time }: Fields, now: number): Result<string, DetailsRefusal> {
  const date = time ? `${day} ${time.slice(0, 5)}:00` : day;
  if (!v.is(LocalTime, date)) return fail('no-date');
  return date > localStamp(now) ? fail('future') : ok(date);
}

/** The details that differ between what a form began with and what it holds now. */
export function changedDetails(before: Fields, fields: Fields, now: number): Result<Details, DetailsRefusal> {
  const differs = (...keys: (keyof Fields)[]): boolean => keys.some((key) => fields[key] !== before[key]);
  const date = differs('day', 'time') ? dateIn(fields, now) : undefined;
  if (date && !date.ok) return date;
  const minutes = fields.minutes.normalize('NFKC').trim();
  if (differs('minutes') && (!/^\d*$/.test(minutes) || Number(minutes) > PAST_LIMITS.minutes)) return fail('minutes');
  return ok({
    ...(date && { date: date.value }),
    ...(differs('minutes') && { minutes: Number(minutes) || null }),
    ...(differs('place') && { place: shortened(cleanName(fields.place), PAST_LIMITS.place) }),
    ...(differs('note') && { note: harmless(fields.note).trim() }),
  });
}

/** Lets the reminder of a backup know of a change to a match that may be years old. */
export function noteEdited(): void {
  reminders.put('edited', Date.now());
}

/** Edits only the details that are given, and returns what undoes that. */
export function editDetails(origin: string, changes: Details): () => void {
  const keys = v.keyof(Details).options.filter((key) => key in changes);
  if (keys.length === 0) return () => undefined;
  noteEdited();
  let before: Details = {};
  matchDetails.update(origin, (details = {}) => ({ ...(before = details), ...changes }));
  return () =>
    matchDetails.update(origin, (details) => ({
      ...details,
      ...Object.fromEntries(keys.map((key) => [key, before[key]])),
    }));
}
