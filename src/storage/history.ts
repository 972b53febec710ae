import type { GameRecord } from '../../machines/kit/rules';
import { changedPaths, sameJson, type Path } from './json-tree';
import { recordKey, isExported, type History, type RecordKey, type StoredRecord } from './rows';

const EMPTY: History = { seen: [], edits: {}, matches: {} };

/** The history after one more change, which edited these paths. */
export function withEdit(history: History, change: string, paths: readonly Path[]): History {
  const edits = { ...history.edits, ...Object.fromEntries(paths.map((path) => [path, change])) };
  return { ...history, seen: [...history.seen, change], edits };
}

/** A row of version 1 counts as one change that set all its fields. Its time serves only as that change's name. */
export function historyOf(row: StoredRecord | undefined): History {
  return row ? (row.history ?? withEdit(EMPTY, `v1-${row.updatedAt}`, changedPaths({}, row.value))) : EMPTY;
}

export interface Edit extends RecordKey {
  readonly change: string;
  readonly at: number;
  /** The value as the editor saw it, with its schema's defaults, and as it is to be. */
  readonly values: (stored: unknown) => readonly [before: unknown, after: unknown];
}

/** The row after a player's edit. An edit that changes nothing, or that the row has taken already, leaves it as it is. */
export function edited(row: StoredRecord | undefined, { change, at, values, ...key }: Edit): StoredRecord {
  if (row?.history?.seen.includes(change)) return row;
  const [before, value] = values(row?.value);
  if (row && sameJson(before, value)) return row;
  const next = { ...key, updatedAt: at, value };
  // A new record edits only the fields that it has, so two phones' settings meet one by one.
  const paths = changedPaths(row ? before : {}, value);
  return isExported(key) ? { ...next, history: withEdit(historyOf(row), change, paths) } : next;
}

/** What a match, as it stands at one entry of its log, does to its game's records. */
export interface Settlement {
  readonly game: string;
  /** The match's key. */
  readonly match: string;
  readonly entry: string;
  /** Gives the records that must change, from those of the game. */
  changes(records: readonly GameRecord[]): readonly GameRecord[];
}

/** The rows that a settlement changes. The entry names the change, so it is the same change on every phone. */
export function settled(rows: readonly StoredRecord[], settlement: Settlement): StoredRecord[] {
  const { game, match, entry } = settlement;
  const own = new Map(rows.filter((row) => row.game === game).map((row) => [recordKey(row), row]));
  return settlement.changes([...own.values()]).flatMap(({ kind, id, value }) => {
    const row = own.get(recordKey({ game, kind, id }));
    if (sameJson(row?.value, value)) return [];
    const { seen, edits, matches } = historyOf(row);
    const history = { seen: [...new Set([...seen, entry])], edits, matches: { ...matches, [match]: entry } };
    return { game, kind, id, value, updatedAt: Date.now(), history };
  });
}
