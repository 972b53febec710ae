// A club's encrypted items and what has been read from them. Only a phone in a club has this database.
import { deleteDB, openDB, type DBSchema, type IDBPDatabase, type StoreNames } from 'idb';
import type { Listing } from '../club/catalogue';
import type { ClubStore, Contact, KnownEnds } from '../club/ports';
import type { Head } from '../club/protocol/feed';
import type { Statement } from '../club/protocol/roster';
import { BULK_TIMEOUT, completed } from './database';

interface Schema extends DBSchema {
  roster: { key: 'statements'; value: readonly Statement[] };
  items: { key: [writer: string, place: number]; value: Uint8Array };
  heads: { key: string; value: Head & { writer: string } };
  listings: { key: [writer: string, place: number]; value: Listing };
  ends: { key: string; value: KnownEnds };
  contacts: { key: string; value: Contact };
}

const PREFIX = 'roundkeeper-club-';
/** How many items are fetched at a time. */
const BATCH = 16;

function open(name: string, onClosed: () => void): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(PREFIX + name, 1, {
    upgrade(db) {
      db.createObjectStore('roster');
      db.createObjectStore('items');
      db.createObjectStore('heads', { keyPath: 'writer' });
      db.createObjectStore('listings', { keyPath: ['writer', 'place'] });
      db.createObjectStore('ends', { keyPath: 'id' });
      db.createObjectStore('contacts', { keyPath: 'peer' });
    },
    blocking: onClosed,
    terminated: onClosed,
  });
}

/** Deletes the databases of the memberships that have ended, which is all but the one with this name. */
export async function deleteClubDatabases(kept?: string): Promise<void> {
  const names = (await indexedDB.databases()).flatMap(({ name }) => (name?.startsWith(PREFIX) ? name : []));
  await Promise.all(names.filter((name) => name !== PREFIX + kept).map((name) => deleteDB(name)));
}

/**
 * Opens the database of one membership. If its connection dies or is closed, `onClosed` is called and every later use
 * fails, as what is in memory may no longer be what is stored.
 */
export async function openClubDatabase(name: string, onClosed: () => void): Promise<ClubStore & { close(): void }> {
  const db = await open(name, () => {
    db.close();
    onClosed();
  });

  async function putAll<S extends StoreNames<Schema>>(store: S, rows: readonly Schema[S]['value'][]): Promise<void> {
    if (rows.length === 0) return;
    const tx = db.transaction(store, 'readwrite');
    await completed(tx, () => Promise.all(rows.map(async (row) => tx.store.put(row))), BULK_TIMEOUT);
  }

  return {
    close: () => db.close(),
    async load() {
      const [statements = [], heads, listings, ends, contacts] = await Promise.all([
        db.get('roster', 'statements'),
        db.getAll('heads'),
        db.getAll('listings'),
        db.getAll('ends'),
        db.getAll('contacts'),
      ]);
      return { statements, heads: new Map(heads.map((head) => [head.writer, head])), listings, ends, contacts };
    },
    async read(writer, from, bytes) {
      const items: Uint8Array[] = [];
      for (let size = 0; ;) {
        const range = IDBKeyRange.bound([writer, from + items.length], [writer, Infinity]);
        const batch = await db.getAll('items', range, Math.min(BATCH, bytes));
        for (const item of batch) {
          items.push(item);
          if ((size += item.length) >= bytes) return items;
        }
        if (batch.length < BATCH) return items;
      }
    },
    async append({ writer, from, items }, head) {
      const tx = db.transaction(['items', 'heads'], 'readwrite', { durability: 'strict' });
      await completed(tx, async () => {
        // A view would be stored with the whole of its buffer.
        const added = items.map((item, index) => tx.objectStore('items').add(item.slice(), [writer, from + index]));
        await Promise.all(added);
        await tx.objectStore('heads').put({ ...head, writer });
      });
    },
    async saveRoster(statements) {
      const tx = db.transaction('roster', 'readwrite', { durability: 'strict' });
      await completed(tx, async () => tx.store.put(statements, 'statements'));
    },
    saveListings: (listings) => putAll('listings', listings),
    saveEnds: (ends) => putAll('ends', ends),
    saveContact: (contact) => putAll('contacts', [contact]),
  };
}
