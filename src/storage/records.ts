import * as v from 'valibot';
import { changed, recordRevision, revision } from './changes';
import { startingWith, transact } from './database';
import { edited, type Edit } from './history';
import { enqueue, read } from './queue';
import { newId, recordKey, type StoredRecord } from './rows';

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

/** Gives the rows that a write will change, from the rows as they stand by their `recordKey`. */
type UnsavedChange = (rows: ReadonlyMap<string, StoredRecord>) => readonly StoredRecord[];

/** The writes that wait in the queue and will change records, oldest first: edits, and matches that settle. */
export const unsavedChanges = new Set<UnsavedChange>();

/** Stored records as the waiting writes will leave them. */
export function withUnsaved(stored: readonly StoredRecord[]): StoredRecord[] {
  const rows = new Map(stored.map((row) => [recordKey(row), row]));
  for (const unsaved of unsavedChanges) for (const row of unsaved(rows)) rows.set(recordKey(row), row);
  return [...rows.values()];
}

/** Tells this page's screens at once, as the write itself may have to wait. */
export function showUnsaved(): void {
  revision.value++;
  recordRevision.value++;
}

function write(edit: Edit): void {
  const unsaved: UnsavedChange = (rows) => [edited(rows.get(recordKey(edit)), edit)];
  unsavedChanges.add(unsaved);
  showUnsaved();
  enqueue(async () => {
    await transact(async (tx) => {
      const store = tx.objectStore('records');
      await store.put(edited(await store.get([edit.game, edit.kind, edit.id]), edit));
    });
    unsavedChanges.delete(unsaved);
    changed();
  });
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

  function update(id: string, change: (value: T | undefined) => T | null): void {
    const values: Edit['values'] = (stored) => [parse(stored) ?? stored, change(parse(stored))];
    write({ game, kind, id, change: newId(), at: Date.now(), values });
  }

  return {
    all: () => load(),
    get: async (id) => (await load(id)).get(id),
    put: (id, value) => update(id, () => value),
    update,
    // A null stays behind, so that an older backup can't bring the record back.
    remove: (id) => update(id, () => null),
  };
}
