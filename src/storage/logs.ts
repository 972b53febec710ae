import { startingWith, transact, type Database, type Writing } from './database';
import { read } from './queue';
import { touchedSummaries } from './revisions';
import { FORM, repairSummary, type Entry, type Row, type StoredMatch } from './rows';
import { putRows } from './values';

/**
 * Writes whatever part of the log the store lacks, with its summary and the rows of its changes to records. It is safe to
 * repeat, and overwrites nothing: it is false if the stored log has gone another way.
 */
export function appendLog({ summary, entries }: StoredMatch, changes: readonly Row[] = []): Promise<boolean> {
  return transact(async (tx) => {
    const log = tx.objectStore('entries');
    const stored = await tx.objectStore('summaries').get(summary.id);
    const shared = Math.min(stored?.head ?? 0, summary.head);
    if (shared > 0 && (await log.get([summary.id, shared - 1]))?.id !== entries[shared - 1]?.id) return false;

    touchedSummaries.add(summary.id);
    // Sent together, as each wait for an answer lengthens the time in which a kill loses the tap.
    await Promise.all([
      shared < summary.head && tx.objectStore('summaries').put(summary),
      ...entries.slice(shared, summary.head).map(async (entry) => log.add({ ...entry, matchId: summary.id })),
      putRows(tx, changes),
    ]);
    return true;
  });
}

/** Replaces entries with others of the same ids. Only concealing a match's secrets may do this. */
export function replaceEntries(matchId: string, entries: readonly Entry[]): Promise<void> {
  return transact(async (tx) => {
    await Promise.all(entries.map(async (entry) => tx.objectStore('entries').put({ ...entry, matchId })));
  });
}

export function entryOf({ matchId: _, ...entry }: Entry & { matchId?: string }): Entry {
  return entry;
}

/** Those of these matches that are stored, with their entries from `firstSeq` on. */
export async function logsIn(db: Database, ids: readonly string[], firstSeq = -Infinity): Promise<StoredMatch[]> {
  const tx = db.transaction(['summaries', 'entries']);
  const [summaries, entries] = [tx.objectStore('summaries'), tx.objectStore('entries')];
  const reads = ids.map((id) =>
    Promise.all([summaries.get(id), entries.getAll(IDBKeyRange.bound([id, firstSeq], [id, []]))]),
  );
  const [found] = await Promise.all([Promise.all(reads), tx.done]);
  return found.flatMap(([summary, rows]) =>
    summary ? { summary: repairSummary(summary), entries: rows.map(entryOf) } : [],
  );
}

export function readLog(id: string, firstSeq = 0): Promise<StoredMatch | undefined> {
  return read(async (db) => (await logsIn(db, [id], firstSeq))[0]);
}

/** Erases every match with an id from `first` to `last`, with its saved forms. */
export async function eraseWithin(tx: Writing, first: string, last = first): Promise<void> {
  const ids = await tx.objectStore('summaries').getAllKeys(IDBKeyRange.bound(first, last));
  for (const id of ids) touchedSummaries.add(id);
  // A match's saved forms go by its key, the id of its first entry. In a damaged log, that can be anything.
  const starts = await Promise.all(ids.map((id) => tx.objectStore('entries').get([id, 0])));
  const keys = starts.map((start) => start?.id).filter((key) => typeof key === 'string');
  await Promise.all([
    ...keys.map((key) => tx.objectStore('records').delete(startingWith(FORM, key))),
    tx.objectStore('summaries').delete(IDBKeyRange.bound(first, last)),
    tx.objectStore('entries').delete(IDBKeyRange.bound([first], [last, []])),
  ]);
}

/** Erases one match for good, or a range of them. */
export function eraseLogs(first: string, last = first): Promise<void> {
  return transact((tx) => eraseWithin(tx, first, last));
}
