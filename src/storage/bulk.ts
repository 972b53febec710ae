// Reads and writes for backups. Each is one short transaction, so that play can go on between them.
import * as v from 'valibot';
import { Name, Whole } from '../../machines/kit/events';
import { startingWith, transact } from './database';
import { sameJson } from './json-tree';
import { entryOf, eraseWithin, type StoredMatch } from './logs';
import { read } from './queue';
import { withUnsaved } from './records';
import { repairSummary, Summary, type RecordKey, type StoredRecord } from './rows';

/** One match can fill a whole file, which takes minutes to store on a slow phone. */
const BULK_TIMEOUT = 10 * 60_000;

export function readMatchIds(): Promise<string[]> {
  return read((db) => db.getAllKeys('summaries'), BULK_TIMEOUT);
}

export async function readStoredSummaries(): Promise<Summary[]> {
  return (await read((db) => db.getAll('summaries'), BULK_TIMEOUT)).map(repairSummary);
}

/** Those of these matches that are stored. */
export function readMatches(ids: readonly string[]): Promise<StoredMatch[]> {
  return read(async (db) => {
    const tx = db.transaction(['summaries', 'entries']);
    const found = ids.map(async (id) => {
      const [summary, rows] = await Promise.all([
        tx.objectStore('summaries').get(id),
        tx.objectStore('entries').getAll(startingWith(id)),
      ]);
      return summary ? [{ summary: repairSummary(summary), entries: rows.map(entryOf) }] : [];
    });
    const [matches] = await Promise.all([Promise.all(found), tx.done]);
    return matches.flat();
  }, BULK_TIMEOUT);
}

/** Every record, saved or not. */
export async function readRecords(): Promise<StoredRecord[]> {
  return withUnsaved(await read((db) => db.getAll('records'), BULK_TIMEOUT));
}

export interface RecordChanges {
  readonly put: readonly StoredRecord[];
  readonly erase?: readonly RecordKey[];
}

/** Changes records, going by all of them as they stand within the transaction. */
export function changeRecords<T extends RecordChanges>(decide: (rows: StoredRecord[]) => T): Promise<T> {
  return transact(async (tx) => {
    const store = tx.objectStore('records');
    const changes = decide(await store.getAll());
    await Promise.all([
      ...changes.put.map(async (row) => store.put(row)),
      ...(changes.erase ?? []).map(async ({ game, kind, id }) => store.delete([game, kind, id])),
    ]);
    return changes;
  }, BULK_TIMEOUT);
}

/** A match to store, and the summary of the shorter copy that it extends, if any. */
export interface Arrival extends StoredMatch {
  readonly before?: Summary | undefined;
}

/** Stores matches. It overwrites no tap: if one has been played on since `before`, none is stored. */
export function storeMatches(arrivals: readonly Arrival[]): Promise<unknown> {
  return transact((tx) => {
    const [summaries, log] = [tx.objectStore('summaries'), tx.objectStore('entries')];
    const stored = arrivals.map(async ({ summary, entries, before }) => {
      const present = await summaries.get(summary.id);
      if ((present && repairSummary(present).head) !== before?.head) throw new PlayedMeanwhile();
      const added = entries.slice(before ? await log.count(startingWith(summary.id)) : 0);
      return Promise.all([
        summaries.put(summary),
        ...added.map(async (entry) => log.put({ ...entry, matchId: summary.id })),
      ]);
    });
    return Promise.all(stored);
  }, BULK_TIMEOUT);
}

export class PlayedMeanwhile extends Error {}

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

/** Erases matches or shortens them again. One that has been played on since stays, and it returns how many do. */
export function takeBackMatches(arrived: readonly Arrived[]): Promise<number> {
  return transact(async (tx) => {
    const [summaries, log] = [tx.objectStore('summaries'), tx.objectStore('entries')];
    const staying = arrived.map(async ({ id, head, last, before }) => {
      const present = await summaries.get(id);
      if (!present || (last && !sameJson((await log.get([id, last.seq]))?.id, last.id))) return false;
      if (present.head !== head) return true;
      if (before)
        await Promise.all([summaries.put(before), log.delete(IDBKeyRange.bound([id, before.head], [id, []]))]);
      else await eraseWithin(tx, id);
      return false;
    });
    return (await Promise.all(staying)).filter(Boolean).length;
  }, BULK_TIMEOUT);
}
