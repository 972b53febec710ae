import * as v from 'valibot';
import { records } from '../../storage/records';
import { APP } from '../../storage/rows';
import { playedBetween } from '../../storage/summaries';

export const BACKUP_DAYS = 14;
const WAIT = BACKUP_DAYS * 86_400_000;

/** When the player last made a backup (`backed-up`), and last put off each reminder (`backup`, `install`). */
export const reminders = records(APP, 'reminder', v.number());

export type Reminder = 'backup' | 'install';

/**
 * A backup is overdue once a real match has gone a fortnight without one. A reminder put off waits as long again.
 * A time in the future shows that the clock was wrong then or is now, so it silences nothing.
 */
export async function dueReminder(now: number, installable: boolean): Promise<Reminder | undefined> {
  const times = await reminders.all();
  function last(what: string): number {
    const time = times.get(what) ?? 0;
    return time <= now ? time : 0;
  }

  const unprotected =
    (await playedBetween(last('backed-up'), now - WAIT).catch(() => false)) ||
    (last('backed-up') === 0 && (await playedBetween(now + WAIT, Infinity).catch(() => false)));
  if (unprotected && now - last('backup') > WAIT) return 'backup';
  return installable && now - last('install') > WAIT ? 'install' : undefined;
}
