// What the last import added, which this device keeps so that the import can be undone and redone.
import * as v from 'valibot';
import type { Library } from '../records/library';
import { Arrived, arrivedOf, type Arrival } from '../storage/bulk';
import { APP, rowKey, type Row } from '../storage/rows';
import { deviceValues, readRows } from '../storage/values';
import type { Contents } from './file-format';

const Receipt = v.object({
  name: v.string(),
  matches: v.array(Arrived),
  /** The `rowKey` of each change that it added. */
  changes: v.array(v.string()),
  isUndone: v.optional(v.boolean()),
});
export type Receipt = v.InferOutput<typeof Receipt>;

const KIND = 'import';
const receipts = deviceValues(KIND, Receipt);

/** The receipt, and what undoing the import took away. */
export function rowsFor(receipt?: Receipt, undone?: Contents): Row[] {
  const row = (id: string, value: unknown): Row => ({ game: APP, kind: KIND, id, updatedAt: Date.now(), value });
  return [row('receipt', receipt), row('undone', undone)];
}

export function lastImport(): Promise<Receipt | undefined> {
  return receipts.get('receipt');
}

/** The rows that would put back the receipt as it is now. */
export async function receiptRows(): Promise<Row[]> {
  return [...rowsFor(), ...(await readRows(APP, KIND))];
}

function addedTo(ours: Library, rows: readonly Row[]): string[] {
  const had = new Set(ours.rows().map(rowKey));
  return rows.map(rowKey).filter((key) => !had.has(key));
}

export function receiptFor(name: string, arrivals: readonly Arrival[], rows: readonly Row[], ours: Library): Row[] {
  return rowsFor({ name, matches: arrivals.map(arrivedOf), changes: addedTo(ours, rows) });
}

/** The last import's receipt with more changes, so that they go with it and can't stand in the way of its Undo. */
export async function receiptWith(rows: readonly Row[], ours: Library): Promise<Row[]> {
  const last = await lastImport();
  return last && !last.isUndone ? rowsFor({ ...last, changes: [...last.changes, ...addedTo(ours, rows)] }) : [];
}

/** What the last import brought, after it has been undone. Importing this redoes it. */
export async function undoneContents(): Promise<Contents | undefined> {
  const [row] = await readRows(APP, KIND, 'undone');
  return row?.value as Contents | undefined;
}
