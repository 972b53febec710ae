import { MATCH_KINDS, ownedBy } from '../../match/own-changes';
import { wholeRegister } from '../../statistics/register';
import { startingWith, transact, type Writing } from '../../storage/database';
import { eraseWithin } from '../../storage/logs';
import { enqueue, unsavedWrites } from '../../storage/queue';
import { changed, markStale } from '../../storage/revisions';
import { CHANGE, type Row } from '../../storage/rows';
import { putRows } from '../../storage/values';

/** A record that was only marked as deleted would keep its words, so its changes are erased. True if there were any. */
async function eraseRecords(tx: Writing, isOwn: (row: Row) => boolean): Promise<boolean> {
  const kinds = MATCH_KINDS.map((kind) => startingWith(CHANGE, kind));
  const rows = (await Promise.all(kinds.map((kind) => tx.objectStore('records').getAll(kind)))).flat();
  const own = rows.filter(isOwn);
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
  const { stored } = await wholeRegister();
  const isOwn = ownedBy(
    stored.filter((each) => each.id === id),
    stored.filter((each) => each.id !== id),
  );
  async function now(): Promise<void> {
    const [hadRecords] = await transact((tx) => Promise.all([eraseRecords(tx, isOwn), eraseWithin(tx, id)]));
    if (hadRecords) markStale();
    changed();
  }
  // Writes that still wait in the queue could bring the match or its details back.
  if (unsavedWrites.length > 0) enqueue({ run: now });
  await now();
}
