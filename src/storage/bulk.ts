// Reads and writes of many rows, for backups and the upgrade.
import * as v from 'valibot';
import { Name, Whole } from '../../machines/kit/events';
import { BULK_TIMEOUT, startingWith, transact, type Writing } from './database';
import { eraseWithin, logsIn } from './logs';
import { read } from './queue';
import { changed, markStale, touchedSummaries } from './revisions';
import { CHANGE, FORM, repairSummary, Summary, type Row, type StoredMatch } from './rows';
import { putRows } from './values';

export function readMatchIds(): Promise<string[]> {
  return read((db) => db.getAllKeys('summaries'), BULK_TIMEOUT);
}

export async function readStoredSummaries(): Promise<Summary[]> {
  return (await read((db) => db.getAll('summaries'), BULK_TIMEOUT)).map(repairSummary);
}

export function readMatches(ids: readonly string[]): Promise<StoredMatch[]> {
  return read((db) => logsIn(db, ids), BULK_TIMEOUT);
}

/** The ids of the first and the last entry of each of these matches that still has them. */
export function readEnds(
  summaries: readonly Summary[],
): Promise<(Pick<Summary, 'id' | 'head' | 'updatedAt'> & { key: string; last: string })[]> {
  return read(async (db) => {
    const { store } = db.transaction('entries');
    const reads = summaries.map(async ({ id, head, updatedAt }) => {
      const [first, last] = await Promise.all([store.get([id, 0]), store.get([id, head - 1])]);
      return first && last ? [{ id, head, updatedAt, key: first.id, last: last.id }] : [];
    });
    return (await Promise.all(reads)).flat();
  }, BULK_TIMEOUT);
}

/** The `kind` of each group of rows that holds changes. It reads one key of each. */
export function readChangeKinds(): Promise<string[]> {
  return read(async (db) => {
    const kinds: string[] = [];
    let cursor = await db.transaction('records').store.openKeyCursor(startingWith(CHANGE));
    for (; cursor; cursor = await cursor.continue([CHANGE, cursor.key[1], []] as never)) kinds.push(cursor.key[1]);
    return kinds;
  });
}

/** Stores or deletes rows, and does any other `work`, all together or not at all. Unlike a queued write, it can fail. */
export async function storeRows(rows: readonly Row[], work?: (tx: Writing) => Promise<unknown>): Promise<void> {
  await transact((tx) => Promise.all([putRows(tx, rows), work?.(tx)]), BULK_TIMEOUT);
  markStale();
  changed();
}

/** A match to store, and the summary of the shorter copy that it extends, if any. */
export interface Arrival extends StoredMatch {
  readonly before?: Summary | undefined;
}

export class PlayedMeanwhile extends Error {}

/** Stores matches. It overwrites no tap: if one has been played on since `before`, none is stored. */
export function storeMatches(arrivals: readonly Arrival[]): Promise<unknown> {
  return transact((tx) => {
    const [summaries, log] = [tx.objectStore('summaries'), tx.objectStore('entries')];
    const stored = arrivals.map(async ({ summary, entries, before }) => {
      const present = await summaries.get(summary.id);
      if ((present && repairSummary(present).head) !== before?.head) throw new PlayedMeanwhile();
      touchedSummaries.add(summary.id);
      const added = entries.slice(before ? await log.count(startingWith(summary.id)) : 0);
      return Promise.all([
        summaries.put(summary),
        ...added.map(async (entry) => log.put({ ...entry, matchId: summary.id })),
      ]);
    });
    return Promise.all(stored);
  }, BULK_TIMEOUT);
}

/** How to take back one arrival. */
export const Arrived = v.object({
  id: Name,
  head: Whole,
  /** The last entry that it came with, which tells whether it was ever stored. */
  last: v.optional(v.object({ seq: v.number(), id: v.optional(v.unknown()) })),
  before: v.optional(Summary),
});
export type Arrived = v.InferOutput<typeof Arrived>;

export function arrivedOf({ summary: { id, head }, entries, before }: Arrival): Arrived {
  const last = entries.at(-1);
  return { id, head, last: last && { seq: last.seq, id: last.id }, before };
}

/** Erases matches or shortens them again. It throws if one has been played on since it arrived. */
export async function takeBackMatches(tx: Writing, arrived: readonly Arrived[]): Promise<unknown> {
  const [summaries, log] = [tx.objectStore('summaries'), tx.objectStore('entries')];
  const withForms = new Set((await tx.objectStore('records').getAllKeys(startingWith(FORM))).map(([, owner]) => owner));
  const takenBack = arrived.map(async ({ id, head, last, before }) => {
    if ((await summaries.get(id))?.head !== head) throw new PlayedMeanwhile();
    touchedSummaries.add(id);
    // Most past plays are one entry, and deleting two rows is much quicker than erasing ranges.
    if (!before && head === 1 && last?.id === id && !withForms.has(id))
      return Promise.all([summaries.delete(id), log.delete([id, last.seq])]);
    if (!before) return eraseWithin(tx, id);
    return Promise.all([summaries.put(before), log.delete(IDBKeyRange.bound([id, before.head], [id, []]))]);
  });
  return Promise.all(takenBack);
}
