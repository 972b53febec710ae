import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { disconnect } from '../../src/storage/database';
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
