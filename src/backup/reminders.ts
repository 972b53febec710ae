import * as v from 'valibot';
import { playedBetween } from '../storage/summaries';
import { deviceValues } from '../storage/values';

export const BACKUP_DAYS = 14;
const WAIT = BACKUP_DAYS * 86_400_000;

/** When the player last made a backup (`backed-up`), and last put off each reminder (`backup`, `install`). */
export const reminders = deviceValues('reminder', v.number());

export type Reminder = 'backup' | 'install';

/**
 * A backup is overdue once a real match has gone a fortnight without one. A reminder put off waits as long again.
 * A time in the future shows that the clock was wrong then or is now, so it silences nothing.
 */
export async function dueReminder(now: number, installable: boolean): Promise<Reminder | undefined> {
  const [backedUp = 0, backup = 0, install = 0] = await Promise.all(
    ['backed-up', 'backup', 'install'].map((what) => reminders.get(what).then((time = 0) => (time <= now ? time : 0))),
  );
  const unprotected =
    (await playedBetween(backedUp, now - WAIT).catch(() => false)) ||
    (backedUp === 0 && (await playedBetween(now + WAIT, Infinity).catch(() => false)));
  if (unprotected && now - backup > WAIT) return 'backup';
  return installable && now - install > WAIT ? 'install' : undefined;
}
