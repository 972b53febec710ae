import * as v from 'valibot';
import { Arrived, arrivedOf, changeRecords, takeBackMatches, type Arrival } from '../../storage/bulk';
import { changed } from '../../storage/changes';
import { sameJson } from '../../storage/json-tree';
import { records } from '../../storage/records';
import { APP, recordKey, StoredRecord } from '../../storage/rows';
import { batches, type Progress } from './progress';

/** All that the last import wrote, and what was there before. */
const Receipt = v.object({
  name: v.string(),
  matches: v.array(Arrived),
  records: v.array(v.object({ after: StoredRecord, before: v.optional(StoredRecord) })),
});
type Receipt = v.InferOutput<typeof Receipt>;

const KEY = { game: APP, kind: 'last-import', id: 'receipt' };
const receipts = records(KEY.game, KEY.kind, Receipt);

/** The name of the file whose import can be undone. */
export async function lastImport(): Promise<string | undefined> {
  return (await receipts.get(KEY.id))?.name;
}

export function receiptFor(
  name: string,
  arrivals: readonly Arrival[],
  stored: readonly StoredRecord[],
  written: readonly StoredRecord[],
): StoredRecord {
  const rows = new Map(stored.map((row) => [recordKey(row), row]));
  const value: Receipt = {
    name,
    matches: arrivals.map(arrivedOf),
    records: written.map((after) => ({ after, before: rows.get(recordKey(after)) })),
  };
  return { ...KEY, updatedAt: Date.now(), value };
}

/** How many matches and records an Undo leaves, as they have changed since the import. */
export interface Left {
  readonly matches: number;
  readonly records: number;
}

/** Takes back the last import, but none of the player's work since. It is safe to stop and to repeat. */
export async function undoImport(progress?: Progress): Promise<Left> {
  const receipt = (await receipts.get(KEY.id)) ?? { matches: [], records: [] };
  try {
    let matches = 0;
    for (const [batch, done] of batches(receipt.matches)) {
      progress?.(done, receipt.matches.length);
      matches += await takeBackMatches(batch);
    }
    const { left } = await changeRecords((stored) => {
      const rows = new Map(stored.map((row) => [recordKey(row), row]));
      // A match that stays needs the players and gangs that came with it, as they came.
      const untouched =
        matches > 0
          ? []
          : receipt.records.filter(({ after }) => sameJson(after.value, rows.get(recordKey(after))?.value));
      return {
        put: untouched.flatMap(({ before }) => before ?? []),
        erase: [KEY, ...untouched.flatMap(({ before, after }) => (before ? [] : after))],
        left: receipt.records.length - untouched.length,
      };
    });
    return { matches, records: left };
  } finally {
    changed();
  }
}
