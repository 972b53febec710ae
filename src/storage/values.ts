// The rows of the `records` store.
import * as v from 'valibot';
import { startingWith, transact, type Writing } from './database';
import { enqueue, readNow, unsavedWrites } from './queue';
import { changed, changedInMemory } from './revisions';
import { APP, type Row } from './rows';
import { withUnsavedRows } from './unsaved';

export function putRows(tx: Writing, rows: readonly Row[]): Promise<unknown> {
  const store = tx.objectStore('records');
  return Promise.all(
    rows.map(async (row) => (row.value === undefined ? store.delete([row.game, row.kind, row.id]) : store.put(row))),
  );
}

/** Queues rows to be stored or deleted together. `then` runs once they are. */
export function writeRows(rows: readonly Row[], then?: () => void): void {
  enqueue({ rows, run: () => transact((tx) => putRows(tx, rows)).then(then) });
}

/** The rows whose key starts with these parts, saved or not. */
export async function readRows(...key: [game: string, kind?: string, id?: string]): Promise<Row[]> {
  const parts = key.filter((part) => part !== undefined);
  // A write may finish, and leave the queue, just after the read has passed its rows.
  const earlier = [...unsavedWrites];
  const stored = await readNow((db) => db.getAll('records', startingWith(...parts)));
  return withUnsavedRows(stored, [...earlier, ...unsavedWrites]).filter((row) =>
    parts.every((part, place) => part === [row.game, row.kind, row.id][place]),
  );
}

/** Small values that stay on this device, by id. One that can't be read is undefined. */
export interface DeviceValues<T> {
  get(id: string): Promise<T | undefined>;
  put(id: string, value: T): void;
}

export function deviceValues<T>(kind: string, schema: v.GenericSchema<unknown, T>): DeviceValues<T> {
  return {
    async get(id) {
      const [row] = await readRows(APP, kind, id).catch(() => []);
      const parsed = v.safeParse(schema, row?.value);
      return parsed.success ? parsed.output : undefined;
    },
    put(id, value) {
      writeRows([{ game: APP, kind, id, updatedAt: Date.now(), value }], changed);
      changedInMemory();
    },
  };
}
