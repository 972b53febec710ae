import type { Status } from '../../machines/kit/standing';
import { changed } from './changes';
import { startingWith, transact } from './database';
import { enqueue, read } from './queue';
import { legible, type Summary } from './rows';

type Marks = Pick<Summary, 'deleted' | 'damaged' | 'pending'>;

export interface Filter {
  readonly status?: Status;
  readonly game?: string;
  /** Any of these has a seat. */
  readonly playerIds?: readonly string[];
  /** The deleted matches, instead of the others. */
  readonly deleted?: boolean;
}

/** Marks that wait in the queue. Lists go by them, so that deleting and restoring show while writes fail. */
const waiting = new Map<string, Marks>();

export function matchesFilter(summary: Summary, { status, game, playerIds, deleted = false }: Filter): boolean {
  return (
    (waiting.get(summary.id)?.deleted ?? summary.deleted ?? false) === deleted &&
    (!status || summary.status === status) &&
    (!game || summary.game === game) &&
    (!playerIds || summary.seats.some(({ playerId }) => playerIds.includes(playerId)))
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
      const summary = legible(value);
      if (matchesFilter(summary, filter) && found.push(summary) === limit) break;
    }
    return found;
  });
}

/** Every summary that passes the filter, in no order. For a whole list, one request is far quicker than a walk. */
export async function readAllSummaries(filter: Filter): Promise<Summary[]> {
  const rows = await read((db) => db.getAll('summaries'));
  return rows.map(legible).filter((summary) => matchesFilter(summary, filter));
}

export async function readSummary(id: string): Promise<Summary | undefined> {
  const row = await read((db) => db.get('summaries', id));
  return row && legible(row);
}

/** When the earliest real match that changed after `time` did so. */
export function firstPlayedAfter(time: number): Promise<number | undefined> {
  return read(async (db) => {
    const index = db.transaction('summaries').store.index('updatedAt');
    for await (const { value } of index.iterate(IDBKeyRange.lowerBound(time, true))) {
      if (!value.sample && !value.deleted) return value.updatedAt;
    }
    return undefined;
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
