import type { Status } from '../../machines/kit/standing';
import { changed } from './changes';
import { startingWith, transact } from './database';
import { enqueue, read } from './queue';
import { repairSummary, type Summary } from './rows';

type Marks = Pick<Summary, 'deleted' | 'damaged' | 'pending' | 'minutes'>;

export interface Filter {
  readonly status?: Status;
  readonly game?: string;
  /** Any further test. */
  readonly where?: (summary: Summary) => boolean;
  /** The deleted matches, instead of the others. */
  readonly deleted?: boolean;
}

/** Marks that wait in the queue. Lists go by them, so that deleting and restoring show while writes fail. */
const waiting = new Map<string, Marks>();

/** The summary with the marks that wait in the queue. */
export function marked(summary: Summary): Summary {
  return waiting.has(summary.id) ? { ...summary, ...waiting.get(summary.id) } : summary;
}

export function matchesFilter(summary: Summary, { status, game, where, deleted = false }: Filter): boolean {
  return (
    (marked(summary).deleted ?? false) === deleted &&
    (!status || summary.status === status) &&
    (!game || summary.game === game) &&
    (!where || where(summary))
  );
}

/** The latest `limit` summaries that pass the filter, newest first. It walks an index, and reads no more than that. */
export function readSummaries(filter: Filter, limit: number): Promise<Summary[]> {
  return read(async (db) => {
    const { store } = db.transaction('summaries');
    const index = filter.status ? 'status' : filter.game ? 'game' : 'updatedAt';
    const key = filter.status ?? filter.game;
    const found: Summary[] = [];
    for await (const { value } of store.index(index).iterate(key ? startingWith(key) : null, 'prev')) {
      const summary = repairSummary(value);
      if (matchesFilter(summary, filter) && found.push(summary) === limit) break;
    }
    return found;
  });
}

/** Every summary that passes the filter, in no order. For a whole list, one request is far quicker than a walk. */
export async function readAllSummaries(filter: Filter): Promise<Summary[]> {
  const rows = await read((db) => db.getAll('summaries'));
  return rows.map(repairSummary).filter((summary) => matchesFilter(summary, filter));
}

export async function readSummary(id: string): Promise<Summary | undefined> {
  const row = await read((db) => db.get('summaries', id));
  return row && repairSummary(row);
}

export async function isDeleted(id: string): Promise<boolean> {
  return waiting.get(id)?.deleted ?? (await readSummary(id).catch(() => undefined))?.deleted ?? false;
}

/** Whether a real match last changed after `from` and before `to`. */
export async function playedBetween(from: number, to: number): Promise<boolean> {
  if (from >= to) return false;
  return read(async (db) => {
    const index = db.transaction('summaries').store.index('updatedAt');
    for await (const { value } of index.iterate(IDBKeyRange.bound(from, to, true, true))) {
      if (!value.sample && !value.deleted) return true;
    }
    return false;
  });
}

/** Sets a match's marks. Its log stays as it is, and its next entry resets them. */
export function markMatch(id: string, marks: Marks): void {
  if ('deleted' in marks) waiting.set(id, marks);
  enqueue(async () => {
    await transact(async (tx) => {
      const store = tx.objectStore('summaries');
      const summary = await store.get(id);
      if (summary) await store.put({ ...summary, ...marks });
    });
    if (waiting.get(id) === marks) waiting.delete(id);
    changed();
  });
}
