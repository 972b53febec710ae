import type { GameRecord } from '../../machines/kit/rules';
import { startingWith, transact, type Writing } from './database';
import { FORM } from './forms';
import { read } from './queue';
import { legible, type Entry, type Summary } from './rows';

export interface StoredMatch {
  readonly summary: Summary;
  readonly entries: readonly Entry[];
}

/** Gives the records that must change, from all those of the match's game. */
export type Settle = (records: readonly GameRecord[]) => readonly GameRecord[];

async function settleRecords(tx: Writing, summary: Summary, settle: Settle): Promise<void> {
  const store = tx.objectStore('records');
  const { game } = summary;
  const updatedAt = Date.now();
  const changes = settle(await store.getAll(startingWith(game)));
  await Promise.all(changes.map(({ kind, id, value }) => store.put({ game, kind, id, value, updatedAt })));
}

/**
 * Writes whatever part of the log the store lacks, with its summary and its effect on the records. It is safe to
 * repeat, and overwrites nothing: a stored log that has gone another way is a conflict.
 */
export function appendLog(
  { summary, entries }: StoredMatch,
  settle?: Settle,
): Promise<'written' | 'settled' | 'conflict'> {
  return transact(async (tx) => {
    const log = tx.objectStore('entries');
    const stored = await tx.objectStore('summaries').get(summary.id);
    const shared = Math.min(stored?.head ?? 0, summary.head);
    if (shared > 0 && (await log.get([summary.id, shared - 1]))?.id !== entries[shared - 1]?.id) return 'conflict';
    if (shared === summary.head) return 'written';

    // Sent together, as each wait for an answer lengthens the time in which a kill loses the tap.
    await Promise.all([
      tx.objectStore('summaries').put(summary),
      ...entries.slice(shared, summary.head).map(async (entry) => log.add({ ...entry, matchId: summary.id })),
    ]);
    if (!settle || !(summary.settled || stored?.settled)) return 'written';
    await settleRecords(tx, summary, settle);
    return 'settled';
  });
}

export function entryOf({ matchId: _, ...entry }: Entry & { matchId?: string }): Entry {
  return entry;
}

/** A match's summary, and its entries from `firstSeq` on. */
export function readLog(id: string, firstSeq = 0): Promise<StoredMatch | undefined> {
  return read(async (db) => {
    const tx = db.transaction(['summaries', 'entries']);
    const [summary, rows] = await Promise.all([
      tx.objectStore('summaries').get(id),
      tx.objectStore('entries').getAll(IDBKeyRange.bound([id, firstSeq], [id, []])),
      tx.done,
    ]);
    return summary && { summary: legible(summary), entries: rows.map(entryOf) };
  });
}

/** Erases one match for good, or every match with an id from `first` to `last`. */
export function eraseLogs(first: string, last = first): Promise<void> {
  return transact(async (tx) => {
    const ids = await tx.objectStore('summaries').getAllKeys(IDBKeyRange.bound(first, last));
    // A match's saved forms go by its key, the id of its first entry.
    const starts = await Promise.all(ids.map((id) => tx.objectStore('entries').get([id, 0])));
    await Promise.all([
      ...starts.flatMap((start) => (start?.id ? tx.objectStore('records').delete(startingWith(FORM, start.id)) : [])),
      tx.objectStore('summaries').delete(IDBKeyRange.bound(first, last)),
      tx.objectStore('entries').delete(IDBKeyRange.bound([first], [last, []])),
    ]);
  });
}
