import * as v from 'valibot';
import { upgraded } from '../records/collection';
import { APP, CHANGE, type Summary } from '../storage/rows';
import { readSummaries } from '../storage/summaries';
import { deviceValues, readRows } from '../storage/values';

const HOUR = 3_600_000;
/** No evening's play is longer than this. */
const EVENING = 12 * HOUR;
/** The longest that Later hides a reminder. It is under the seven days after which Safari erases a site's storage. */
const LONGEST_WAIT = 5 * 24 * HOUR;

/**
 * When the player last made a backup (`backed-up`), and last put off each reminder (`backup`, `install`). `downloaded` is
 * when a backup was exported that they haven't yet said was saved, or 0. `edited` is when they last logged, corrected or
 * added details to a play, which its date doesn't tell.
 */
export const reminders = deviceValues('reminder', v.number());

export type Reminder = 'backup' | 'install';

/** All that decides which reminders are due. A time of 0 means never. */
export interface Situation {
  readonly now: number;
  /** Whether the browser erases storage that has gone unused for a week. */
  readonly erases: boolean;
  /** When a real match or a game's library last changed. */
  readonly changedAt: number;
  /** When a real match that has a result last changed. */
  readonly finishedAt: number;
  readonly backedUpAt: number;
  readonly putOffAt: Readonly<Record<Reminder, number>>;
}

/**
 * The app can remind only while it is open, and in a browser that erases, any visit may be the last before the week runs
 * out. So there the reminder comes at once, and Later hides it only until the next result or the end of the evening.
 * Elsewhere it comes with a result, or the day after any other change.
 */
export function dueReminders(situation: Situation): Record<Reminder, boolean> {
  const { now, erases, changedAt, finishedAt } = situation;
  // A time in the future shows that the clock was wrong then or is now, so it silences nothing.
  const past = (time: number): number => (time <= now ? time : 0);
  const [backedUpAt, putOffAt] = [past(situation.backedUpAt), past(situation.putOffAt.backup)];
  const isWanted = changedAt > backedUpAt && (erases || finishedAt > backedUpAt || now - changedAt >= EVENING);
  const isPutOff = erases
    ? now - putOffAt < EVENING && finishedAt <= putOffAt
    : now - putOffAt < (changedAt > putOffAt ? EVENING : LONGEST_WAIT);
  return { backup: isWanted && !isPutOff, install: now - past(situation.putOffAt.install) >= LONGEST_WAIT };
}

/** When each change to a gang, card or other record of a game was made. Rulings are only preferences. */
async function libraryTimes(): Promise<number[]> {
  await upgraded();
  const isLibrary = (kind: string): boolean => !kind.startsWith(`["${APP}",`) && !kind.endsWith(',"rulings"]');
  return (await readRows(CHANGE)).flatMap(({ kind, updatedAt }) => (isLibrary(kind) ? updatedAt : []));
}

/** The reminders that are due on this device, and whether it holds nothing of the player's. */
export async function readReminders(
  now: number,
  erases: boolean,
): Promise<Record<Reminder, boolean> & { isEmpty: boolean }> {
  const isReal = ({ sample }: Summary): boolean => !sample;
  const where = (summary: Summary): boolean => isReal(summary) && summary.updatedAt <= now;
  const stored = async (what: string): Promise<number> => (await reminders.get(what)) ?? 0;
  try {
    const [backedUpAt, backup, install, edited, [any], [latest], [finished]] = await Promise.all([
      stored('backed-up'),
      stored('backup'),
      stored('install'),
      stored('edited'),
      readSummaries({ where: isReal }, 1),
      readSummaries({ where }, 1),
      readSummaries({ where, status: 'finished' }, 1),
    ]);
    // What is dated in the future counts as very old, so that it is reminded of until the first backup.
    const playedAt = any ? Math.max(1, latest?.updatedAt ?? 0, edited <= now ? edited : 0) : 0;
    const edits = playedAt > backedUpAt ? [] : await libraryTimes();
    const changedAt = edits.reduce((last, time) => Math.max(last, (time <= now && time) || 1), playedAt);
    const situation = { now, erases, changedAt, finishedAt: finished?.updatedAt ?? 0, backedUpAt };
    return { ...dueReminders({ ...situation, putOffAt: { backup, install } }), isEmpty: changedAt === 0 };
  } catch {
    return { backup: false, install: false, isEmpty: false };
  }
}
