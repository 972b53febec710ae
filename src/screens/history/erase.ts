import { matchDetails } from '../../match/details';
import { reassigned } from '../../players/people';
import { changesIn } from '../../records/collection';
import { wholeRegister } from '../../statistics/register';
import { startingWith, transact, type Writing } from '../../storage/database';
import { eraseWithin } from '../../storage/logs';
import { enqueue, unsavedWrites } from '../../storage/queue';
import { changed, markStale } from '../../storage/revisions';
import { APP, CHANGE, changeKind } from '../../storage/rows';
import { putRows } from '../../storage/values';

/** The ids of the records that belong to this match alone. Copies of a match share theirs. */
async function ownRecords(id: string): Promise<readonly string[]> {
  const { matches } = await wholeRegister();
  const match = matches.find((each) => each.id === id);
  if (!match || matches.some((other) => other !== match && other.origin === match.origin)) return [];
  return match.past?.ids ?? [match.origin];
}

/** A record that was only marked as deleted would keep its words, so its changes are erased. True if there were any. */
async function eraseRecords(tx: Writing, ids: readonly string[]): Promise<boolean> {
  const kinds = [matchDetails, reassigned].map(({ name }) => startingWith(CHANGE, changeKind(APP, name)));
  const rows = (await Promise.all(kinds.map((kind) => tx.objectStore('records').getAll(kind)))).flat();
  const own = rows.filter((row) => changesIn([row])[0]?.records.some((record) => ids.includes(record)));
  await putRows(
    tx,
    own.map((row) => ({ ...row, value: undefined })),
  );
  return own.length > 0;
}

/**
 * Erases a match for good, with its details and its changes of player. It goes ahead of the write queue, which a full
 * store blocks until something is erased.
 */
export async function eraseMatch(id: string): Promise<void> {
  const records = await ownRecords(id);
  async function now(): Promise<void> {
    const [hadRecords] = await transact((tx) => Promise.all([eraseRecords(tx, records), eraseWithin(tx, id)]));
    if (hadRecords) markStale();
    changed();
  }
  // Writes that still wait in the queue could bring the match or its details back.
  if (unsavedWrites.length > 0) enqueue({ run: now });
  await now();
}
