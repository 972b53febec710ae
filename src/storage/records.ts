import * as v from 'valibot';
import { changed, recordRevision, revision } from './changes';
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
  /** Changes the record as it stands when the write's turn comes. `change` must be safe to repeat. */
  update(id: string, change: (value: T | undefined) => T): void;
  remove(id: string): void;
}

interface Write extends Omit<StoredRecord, 'value'> {
  readonly valueAfter: (stored: unknown) => unknown;
}

const unsaved = new Set<Write>();

function written({ valueAfter, ...key }: Write, stored: unknown): StoredRecord {
  return { ...key, value: valueAfter(stored) };
}

export function recordKey({ game, kind, id }: Pick<StoredRecord, 'game' | 'kind' | 'id'>): string {
  return JSON.stringify([game, kind, id]);
}

/** Stored records as the waiting writes will leave them. */
export function withUnsaved(stored: readonly StoredRecord[]): StoredRecord[] {
  const all = new Map(stored.map((record) => [recordKey(record), record]));
  for (const write of unsaved) all.set(recordKey(write), written(write, all.get(recordKey(write))?.value));
  return [...all.values()];
}

export function records<T>(game: string, kind: string, schema: v.GenericSchema<unknown, T>): Records<T> {
  function parse(value: unknown): T | undefined {
    const parsed = v.safeParse(schema, value);
    return parsed.success ? parsed.output : undefined;
  }

  async function load(...id: string[]): Promise<Map<string, T>> {
    const stored = await read((db) => db.getAll('records', startingWith(game, kind, ...id))).catch(() => []);
    const found = new Map<string, T>();
    for (const record of withUnsaved(stored)) {
      const value = record.game === game && record.kind === kind ? parse(record.value) : undefined;
      if (value !== undefined) found.set(record.id, value);
    }
    return found;
  }

  function write(id: string, valueAfter: Write['valueAfter']): void {
    const waiting = { game, kind, id, updatedAt: Date.now(), valueAfter };
    unsaved.add(waiting);
    revision.value++;
    recordRevision.value++;
    enqueue(async () => {
      await transact(async (tx) => {
        const store = tx.objectStore('records');
        await store.put(written(waiting, (await store.get([game, kind, id]))?.value));
      });
      unsaved.delete(waiting);
      changed();
    });
  }

  return {
    all: () => load(),
    get: async (id) => (await load(id)).get(id),
    put: (id, value) => write(id, () => value),
    update: (id, change) => write(id, (stored) => change(parse(stored))),
    // A null stays behind, so that an older backup can't bring the record back.
    remove: (id) => write(id, () => null),
  };
}
