import { startingWith, transact } from './database';
import { entryOf, type StoredMatch } from './logs';
import { writesSettled } from './queue';
import { legible, type Entry, type StoredRecord, type Summary } from './rows';

/** The whole database, within one transaction. */
export interface Vault {
  summaries(): Promise<Summary[]>;
  entries(matchId: string): Promise<Entry[]>;
  records(): Promise<StoredRecord[]>;
  /** Writes the summary, and the entries from number `from` on. */
  putMatch(match: StoredMatch, from: number): Promise<unknown>;
  putRecords(records: readonly StoredRecord[]): Promise<unknown>;
}

/** A full backup takes minutes on a slow phone. */
const PATIENCE = 30 * 60_000;

/** Runs long work after the queued writes. It may await only the vault, or the transaction ends under it. */
export async function withVault<T>(work: (vault: Vault) => Promise<T>): Promise<T> {
  await writesSettled();
  return transact((tx) => {
    const [summaries, entries, records] = [
      tx.objectStore('summaries'),
      tx.objectStore('entries'),
      tx.objectStore('records'),
    ];
    return work({
      summaries: async () => (await summaries.getAll()).map(legible),
      entries: async (matchId) => (await entries.getAll(startingWith(matchId))).map(entryOf),
      records: () => records.getAll(),
      async putMatch({ summary, entries: log }, from) {
        await summaries.put(summary);
        return Promise.all(log.slice(from).map(async (entry) => entries.put({ ...entry, matchId: summary.id })));
      },
      putRecords: (rows) => Promise.all(rows.map(async (row) => records.put(row))),
    });
  }, PATIENCE);
}
