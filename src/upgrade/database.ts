import * as v from 'valibot';
import { Declare } from '../../machines/kit/events';
import { inspectMatch } from '../backup/inspect';
import { rulesOf } from '../games/registry';
import { BREAK } from '../match/summary';
import { Library } from '../records/library';
import { logsIn } from '../storage/logs';
import { BULK_TIMEOUT, transact } from '../storage/database';
import { enqueue, readNow } from '../storage/queue';
import { changed, changedInMemory } from '../storage/revisions';
import { CHANGE, repairSummary, rulesIdOf, staysOnDevice, type StoredMatch, type Summary } from '../storage/rows';
import { putMarks } from '../storage/summaries';
import { putRows } from '../storage/values';
import { upgradeRecords } from './records';

/**
 * The Raid's logs give its gangs their changes and its seats their roles' codes, and TAG Raid's give a result its lines.
 * Early summaries also lack a length.
 */
function needsReplay({ game, status, minutes, startedAt, updatedAt }: Summary): boolean {
  const lacksLength = minutes === undefined && Math.abs(updatedAt - startedAt) > BREAK;
  return game === 'the-raid' || (game === 'tag-raid' && status === 'finished') || lacksLength;
}

const StartWithLines = v.object({ definition: v.object({ scores: v.pipe(v.array(v.unknown()), v.minLength(2)) }) });

/** An own game's summary gave 0 for a hidden or missing score, didn't say that it was conceded, and had no lines. */
function isOutdated({ summary: { status, seats }, entries }: StoredMatch): boolean {
  const has = (schema: v.GenericSchema): boolean => entries.some((each) => 'event' in each && v.is(schema, each.event));
  return seats.some(({ score }) => score === 0) || has(Declare) || (status === 'finished' && has(StartWithLines));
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
      logsIn(
        db,
        summaries.filter((each) => !each.past && (needsReplay(each) || each.game === 'own')).map(({ id }) => id),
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
