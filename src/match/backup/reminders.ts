import * as v from 'valibot';
import { APP, records } from '../../storage/records';
import { firstPlayedAfter } from '../../storage/summaries';

export const BACKUP_DAYS = 14;
const DAY = 86_400_000;

/** When the player last made a backup (`backed-up`), and last put off each reminder (`backup`, `install`). */
export const reminders = records(APP, 'reminder', v.number());

export type Reminder = 'backup' | 'install';

/** A backup is overdue once a real match has gone a fortnight without one. A reminder put off waits as long again. */
export async function dueReminder(now: number, installable: boolean): Promise<Reminder | undefined> {
  const times = await reminders.all();
  const longAgo = (time: number): boolean => now - time > BACKUP_DAYS * DAY;
  const unprotected = await firstPlayedAfter(times.get('backed-up') ?? 0).catch(() => undefined);
  if (unprotected !== undefined && longAgo(unprotected) && longAgo(times.get('backup') ?? 0)) return 'backup';
  return installable && longAgo(times.get('install') ?? 0) ? 'install' : undefined;
}
