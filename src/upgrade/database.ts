import * as v from 'valibot';
import { Declare } from '../../machines/kit/events';
import { inspectMatch } from '../backup/inspect';
import { rulesOf } from '../games/registry';
import { BREAK } from '../match/summary';
import { Library } from '../records/library';
import { matchesIn } from '../storage/bulk';
import { BULK_TIMEOUT, transact } from '../storage/database';
import { enqueue, readNow } from '../storage/queue';
import { changed, changedInMemory } from '../storage/revisions';
import { CHANGE, repairSummary, rulesIdOf, staysOnDevice, type StoredMatch, type Summary } from '../storage/rows';
import { putMarks } from '../storage/summaries';
import { putRows } from '../storage/values';
import { upgradeRecords } from './records';

/** The Raid's logs give its gangs their changes and its seats their roles' codes. Early summaries also lack a length. */
function needsReplay({ game, minutes, startedAt, updatedAt }: Summary): boolean {
  return game === 'the-raid' || (minutes === undefined && Math.abs(updatedAt - startedAt) > BREAK);
}

/** Summaries didn't say that a match was conceded, and in an own game they gave 0 for a hidden or missing score. */
function mayBeOutdated({ game, status }: Summary): boolean {
  return game === 'own' || (game === 'tag-raid' && status === 'finished');
}

function isOutdated({ summary, entries }: StoredMatch): boolean {
  const hasZero = summary.game === 'own' && summary.seats.some(({ score }) => score === 0);
  return hasZero || entries.some((entry) => 'event' in entry && v.is(Declare, entry.event));
}

/**
 * Converts the rows of an earlier release, as one write in the queue. Until that is on disk the old rows stay and screens
 * read the new ones from memory, so a kill or a full store loses nothing, and the next launch does the same again.
 */
export async function upgradeDatabase(): Promise<void> {
  const [stored, summaries] = await readNow(
    (db) => Promise.all([db.getAll('records'), db.getAll('summaries').then((rows) => rows.map(repairSummary))]),
    BULK_TIMEOUT,
  );
  const logs = await readNow(
    (db) =>
      matchesIn(
        db,
        summaries.filter((each) => needsReplay(each) || mayBeOutdated(each)).map(({ id }) => id),
      ),
    BULK_TIMEOUT,
  );
  const due = logs.filter((log) => needsReplay(log.summary) || isOutdated(log));
  const replayed = await Promise.all(due.map(async (log) => inspectMatch(await rulesOf(rulesIdOf(log.summary)), log)));
  const ids = new Set(due.map(({ summary }) => summary.id));
  const others = summaries.flatMap((summary) => (ids.has(summary.id) ? [] : { summary, entries: [] }));

  const old = stored.filter((row) => row.game !== CHANGE && !staysOnDevice(row));
  const before = Library.ofRows(stored);
  const library = before.copy();
  upgradeRecords(library, old, [...replayed, ...others]);

  const rows = [...old.map((row) => ({ ...row, value: undefined })), ...library.rows(before)];
  const marks = new Map(replayed.map(({ summary: { deleted: _, ...summary } }) => [summary.id, summary]));
  const store = (): Promise<unknown> =>
    transact(
      (tx) => Promise.all([putRows(tx, rows), ...[...marks].map(([id, each]) => putMarks(tx, id, each))]),
      BULK_TIMEOUT,
    );
  enqueue({ rows, marks, run: () => store().then(changed) });
  changedInMemory();
}
