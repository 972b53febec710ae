import * as v from 'valibot';
import { historyOf, settled } from '../../storage/history';
import { sameJson } from '../../storage/json-tree';
import { APP, recordKey, type StoredRecord } from '../../storage/rows';
import { combine, type Collision } from './combine';
import type { Inspected, InspectedRecord } from './inspect';
import type { PlacedMatch } from './place';

/**
 * `older`: this phone's has all that the file's has, and stays. `combined`: both had changed. `unsound`: the file's
 * is damaged, so this phone's stays.
 */
export type RecordOutcome = 'added' | 'replaced' | 'removed' | 'combined' | 'known' | 'older' | 'unsound';

export interface MergedRecord {
  readonly outcome: RecordOutcome;
  /** The copy to name it by, which is one that isn't deleted. */
  readonly record: StoredRecord;
  readonly collisions: readonly Collision[];
}

export interface RecordMerge {
  readonly records: readonly MergedRecord[];
  /** The rows to write. */
  readonly put: readonly StoredRecord[];
}

type Met = { outcome: RecordOutcome; row?: StoredRecord; collisions?: readonly Collision[] };

/** Whether `a` has taken in every change that `b` has, and more. */
function isLater(a: StoredRecord, b: StoredRecord): boolean {
  const [seen, other] = [new Set(historyOf(a).seen), new Set(historyOf(b).seen)];
  return seen.size > other.size && [...other].every((change) => seen.has(change));
}

function meet(
  here: StoredRecord | undefined,
  { record: there, sound, schema, ledger, lastUsed }: InspectedRecord,
  unsettled: ReadonlySet<string>,
  taken: ReadonlySet<string>,
): Met {
  const same = sameJson(there.value, here?.value ?? null);
  if (!here) return { outcome: same ? 'known' : 'added', row: there };
  // The names last typed at setup are each phone's own.
  if ((there.game === APP && there.kind === 'seating') || sameJson(here, there)) return { outcome: 'known' };
  if (isLater(here, there)) return { outcome: same ? 'known' : 'older' };
  if (!sound) return { outcome: same ? 'known' : 'unsound' };
  if (isLater(there, here)) {
    const change = there.value === null ? 'removed' : here.value === null ? 'added' : 'replaced';
    return { outcome: same ? 'known' : change, row: there };
  }
  function parse(value: unknown): unknown {
    const parsed = v.safeParse(schema ?? v.nonNullable(v.unknown()), value);
    return parsed.success ? parsed.output : undefined;
  }
  return {
    outcome: same ? 'known' : 'combined',
    ...combine(here, there, { parse, ledger, lastUsed, unsettled, taken }),
  };
}

/** Of two copies of a match, one that lacks the entry that last settled a record has no say over that record. */
function hasSay({ match, outcome, rivalSettled }: PlacedMatch, row: StoredRecord | undefined): boolean {
  const last = historyOf(row).matches[match.settlement?.match ?? ''];
  return last ? match.entries.some(({ id }) => id === last) : !(outcome === 'copied' && rivalSettled);
}

/** What a file's records, and the rewards of its matches, do to the stored ones. Players are not its business. */
export function mergeRecords(
  stored: readonly StoredRecord[],
  file: Inspected,
  placed: readonly PlacedMatch[],
  taken: ReadonlySet<string>,
): RecordMerge {
  const rows = new Map(stored.map((row) => [recordKey(row), row]));
  const put = new Map<string, StoredRecord>();
  /** The records that are as the file has them, and so already agree with its matches. */
  const agreed = new Set<string>();
  function write(row: StoredRecord): void {
    if (!sameJson(row, rows.get(recordKey(row)))) put.set(recordKey(row), row);
    rows.set(recordKey(row), row);
  }

  const behind = placed.filter(
    ({ outcome, summary, rivalSettled }) => outcome === 'known' && !summary.settled && !rivalSettled,
  );
  const unsettled = new Set(behind.flatMap(({ match }) => match.settlement?.match ?? []));
  const records = file.records.flatMap((incoming) => {
    const { record } = incoming;
    if (record.game === APP && record.kind === 'player') return [];
    const here = rows.get(recordKey(record));
    const { outcome, row, collisions = [] } = meet(here, incoming, unsettled, taken);
    if (row) write(row);
    if (sameJson((row ?? here)?.value, record.value)) agreed.add(recordKey(record));
    return { outcome, record: record.value === null && here ? here : record, collisions };
  });

  for (const each of placed) {
    const { settlement } = each.match;
    if (!settlement || each.outcome === 'known' || !(each.summary.settled || each.before?.settled)) continue;
    const open = [...rows].flatMap(([key, row]) => (agreed.has(key) ? [] : row));
    for (const row of settled(open, settlement)) {
      if (!agreed.has(recordKey(row)) && hasSay(each, rows.get(recordKey(row)))) write(row);
    }
  }
  return { records, put: [...put.values()] };
}
