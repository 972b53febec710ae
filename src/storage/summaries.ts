import type { Status } from '../../machines/kit/standing';
import { changed, touchedSummaries } from './revisions';
import { startingWith, transact, type Writing } from './database';
import { enqueue, read } from './queue';
import { repairSummary, type Summary } from './rows';
import { marksOn, withMarks, withUnsavedSummaries } from './unsaved';

export interface Filter {
  readonly status?: Status;
  readonly game?: string;
  /** The id of one of the game's variants. */
  readonly variant?: string | undefined;
  /** Any further test. */
  readonly where?: (summary: Summary) => boolean;
  /** The deleted matches, instead of the others. */
  readonly deleted?: boolean;
}

export function matchesFilter(summary: Summary, { status, game, variant, where, deleted = false }: Filter): boolean {
  return (
    (summary.deleted ?? false) === deleted &&
    (!status || summary.status === status) &&
    (!game || summary.game === game) &&
    (!variant || summary.variant?.id === variant) &&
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
      const summary = withMarks(repairSummary(value));
      if (matchesFilter(summary, filter) && found.push(summary) === limit) break;
    }
    return found;
  });
}

/** Every summary that passes the filter, in no order. For a whole list, one request is far quicker than a walk. */
export async function readAllSummaries(filter: Filter): Promise<Summary[]> {
  const { game } = filter;
  const rows = await read((db) =>
    game ? db.getAllFromIndex('summaries', 'game', startingWith(game)) : db.getAll('summaries'),
  );
  return withUnsavedSummaries(rows.map(repairSummary)).filter((summary) => matchesFilter(summary, filter));
}

/** One game's stored summaries that last changed between two times, the deleted ones included. */
export async function readSummariesBetween(game: string, from: number, to: number): Promise<Summary[]> {
  const range = IDBKeyRange.bound([game, from], [game, to]);
  return (await read((db) => db.getAllFromIndex('summaries', 'game', range))).map(repairSummary);
}

export async function readSummary(id: string): Promise<Summary | undefined> {
  const row = await read((db) => db.get('summaries', id));
  return row && withMarks(repairSummary(row));
}

export async function isDeleted(id: string): Promise<boolean> {
  const stored = await readSummary(id).catch(() => undefined);
  return withUnsavedSummaries(stored ? [stored] : []).some((summary) => summary.id === id && summary.deleted);
}

/** Sets a match's marks. Its log stays as it is, and its next entry resets them. */
export function markMatch(id: string, marks: Pick<Summary, 'deleted' | 'damaged'>): void {
  enqueue({ marks: new Map([[id, marks]]), run: () => transact((tx) => putMarks(tx, id, marks)).then(changed) });
}

export async function putMarks(tx: Writing, id: string, marks: Partial<Summary>): Promise<void> {
  const store = tx.objectStore('summaries');
  const summary = await store.get(id);
  const marked = summary && marksOn(summary, marks);
  touchedSummaries.add(id);
  if (marked) await store.put(marked);
}
