import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { disconnect, transact } from '../../src/storage/database';
import { saved } from '../../src/storage/queue';

/** Gives each test of the calling file an empty database. */
export function freshStorage() {
  beforeEach(() => {
    disconnect();
    globalThis.indexedDB = new IDBFactory();
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await saved();
  });
}

/** Makes every write fail, until the returned function is called. */
export function breakWrites() {
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  return () => spy.mockRestore();
}

/** Fills the database with saved rows, as the first launch after an update finds them. */
export async function installRows(text: string) {
  const rows = JSON.parse(text);
  const stores = ['entries', 'summaries', 'records'] as const;
  await transact((tx) =>
    Promise.all(stores.flatMap((store) => rows[store].map((row: any) => tx.objectStore(store).put(row)))),
  );
  disconnect();
}
