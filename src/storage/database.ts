import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { markStale } from './revisions';
import type { Entry, Row, Summary } from './rows';

interface Schema extends DBSchema {
  entries: { key: [string, number]; value: Entry & { matchId: string } };
  summaries: {
    key: string;
    value: Summary;
    indexes: { updatedAt: number; game: [string, number]; status: [string, number] };
  };
  records: { key: [string, string, string]; value: Row };
}

const STORES = ['entries', 'summaries', 'records'] as const;
/** Safari can leave a request unanswered for good, so none is awaited for longer than this. */
const REQUEST_TIMEOUT = 5000;
/** One match can fill a whole file, which takes minutes to store on a slow phone. */
export const BULK_TIMEOUT = 10 * 60_000;

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: Promise<Database> | undefined;

/** True from when an attempt to open the database runs out of time until one is answered. */
export let silent = false;

async function open(): Promise<Database> {
  // The stores keep their first layout, so that a tab of an earlier release can go on saving its match after an update.
  const opening = openDB<Schema>('roundkeeper', 1, {
    upgrade(db) {
      db.createObjectStore('entries', { keyPath: ['matchId', 'seq'] });
      db.createObjectStore('records', { keyPath: ['game', 'kind', 'id'] });
      const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
      summaries.createIndex('updatedAt', 'updatedAt');
      summaries.createIndex('game', ['game', 'updatedAt']);
      summaries.createIndex('status', ['status', 'updatedAt']);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  let answered = false;
  const answer = opening.finally(() => {
    answered = true;
    silent = false;
  });
  return inTime(answer).catch((error: unknown) => {
    silent = !answered;
    close(opening);
    throw error;
  });
}

function close(opening: Promise<Database>): void {
  opening.then(
    (db) => db.close(),
    () => undefined,
  );
}

export function inTime<T>(answer: Promise<T>, timeout = REQUEST_TIMEOUT): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database did not answer')), timeout);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Drops the connection, so that the next use opens a new one. */
export function disconnect(): void {
  if (connection) close(connection);
  connection = undefined;
  markStale();
}

export function connect(): Promise<Database> {
  const current = (connection ??= open());
  current.catch(() => connection === current && disconnect());
  return current;
}

async function begin(): Promise<Writing> {
  return (await connect()).transaction(STORES, 'readwrite', { durability: 'strict' });
}

/** Runs `work` in one transaction over every store. All of it is on disk when this resolves, or none of it. */
export async function transact<T>(work: (tx: Writing) => Promise<T>, timeout?: number): Promise<T> {
  const tx = await begin().catch((error: unknown) => {
    if (silent) throw error;
    // A connection can die unannounced, and shows it only here.
    disconnect();
    return begin();
  });
  return completed(tx, () => work(tx), timeout).catch((error: unknown) => {
    disconnect();
    throw error;
  });
}

/** Does the work of a transaction, and waits until it is on disk. If any of it fails, none of it is stored. */
export async function completed<T>(
  tx: Pick<Writing, 'done' | 'abort'>,
  work: () => Promise<T>,
  timeout?: number,
): Promise<T> {
  try {
    // Past the quota, each request succeeds and only `done` fails.
    const [result] = await inTime(Promise.all([work(), tx.done]), timeout);
    return result;
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It had already ended.
    }
    throw error;
  }
}

/** Every key that starts with these parts. An array sorts after any string or number. */
export function startingWith(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}
