import * as v from 'valibot';
import { changed, revision } from './changes';
import { startingWith, transact } from './database';
import { enqueue, read } from './queue';
import type { StoredRecord } from './rows';

/** The `game` of records that belong to no game: players and settings. */
export const APP = 'app';

/** One kind of record. Writes join the queue and never throw; reads see them at once, saved or not. */
export interface Records<T> {
  /** Every record that fits the schema, by id. One that doesn't is left alone in the store. */
  all(): Promise<Map<string, T>>;
  get(id: string): Promise<T | undefined>;
  put(id: string, value: T): void;
  remove(id: string): void;
}

const unsaved = new Set<StoredRecord>();

export function unsavedRecords(): StoredRecord[] {
  return [...unsaved];
}

function write(record: StoredRecord): void {
  unsaved.add(record);
  revision.value++;
  enqueue(async () => {
    await transact((tx) => tx.objectStore('records').put(record));
    unsaved.delete(record);
    changed();
  });
}

export function records<T>(game: string, kind: string, schema: v.GenericSchema<unknown, T>): Records<T> {
  async function load(...id: string[]): Promise<Map<string, T>> {
    const stored = await read((db) => db.getAll('records', startingWith(game, kind, ...id))).catch(() => []);
    const found = new Map<string, T>();
    for (const record of [...stored, ...unsaved]) {
      if (record.game !== game || record.kind !== kind) continue;
      const parsed = v.safeParse(schema, record.value);
      if (record.value !== null && parsed.success) found.set(record.id, parsed.output);
      else found.delete(record.id);
    }
    return found;
  }

  return {
    all: () => load(),
    get: async (id) => (await load(id)).get(id),
    put: (id, value) => write({ game, kind, id, value, updatedAt: Date.now() }),
    // A null stays behind, so that an older backup can't bring the record back.
    remove: (id) => write({ game, kind, id, value: null, updatedAt: Date.now() }),
  };
}
