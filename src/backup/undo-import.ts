// An import is undone by erasing what it brought, and not by withdrawing it, as a withdrawal would reach other phones.
import * as v from 'valibot';
import { sameJson } from '../../machines/kit/json';
import type { Change } from '../../machines/kit/records';
import { Match } from '../match/match';
import type { RulesOf } from '../match/matches';
import { ownedBy } from '../match/own-changes';
import { profiles } from '../players/profiles';
import { Library } from '../records/library';
import {
  Arrived,
  arrivedOf,
  readMatches,
  readStoredSummaries,
  storeRows,
  takeBackMatches,
  type Arrival,
} from '../storage/bulk';
import { writesSettled } from '../storage/queue';
import { APP, rowKey, rulesIdOf, type Row, type StoredMatch, type Summary } from '../storage/rows';
import { deviceValues, readRows } from '../storage/values';
import type { Contents } from './file-format';
import { loadKinds, readLibrary } from './kinds';
import { foldIn, outcomes, type MergedRecord } from './merge-records';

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
function rowsFor(receipt?: Receipt, undone?: Contents): Row[] {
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

/** What undoing the last import would do. It can be done only if nothing is `playedOn` or `inUse`. */
export interface Undoing {
  readonly receipt: Receipt;
  readonly records: readonly MergedRecord[];
  readonly playedOn: readonly Summary[];
  /** Records that came with it, and that a later match or edit needs. */
  readonly inUse: readonly MergedRecord[];
  /** The rows that erase its changes. */
  readonly rows: readonly Row[];
  /** The matches and records that it touches, as they are now. */
  readonly undone: Contents;
}

/** The receipt's matches that are stored. An import that was cut short lacks some. */
async function storedMatches({ matches }: Receipt): Promise<{ match: StoredMatch; arrived: Arrived }[]> {
  const byId = new Map(matches.map((arrived) => [arrived.id, arrived]));
  return (await readMatches([...byId.keys()])).flatMap((match) => {
    const arrived = byId.get(match.summary.id);
    const last = arrived?.last;
    const isStored = !last || match.entries.some(({ seq, id }) => seq === last.seq && sameJson(id, last.id));
    return arrived && isStored ? { match, arrived } : [];
  });
}

const changeIn = ({ value }: Row): Change => value as Change;

/** The rows that erase changes. A change that had seen one of them keeps its place by having seen what that had seen. */
function erasing(all: readonly Row[], isGone: (row: Row) => boolean): Row[] {
  const gone = new Map(all.filter(isGone).map((row) => [`${row.kind} ${row.id}`, changeIn(row)]));
  return all.flatMap((row) => {
    if (isGone(row)) return { ...row, value: undefined };
    const change = changeIn(row);
    const seen = new Set(change.seen);
    for (const id of seen) for (const earlier of gone.get(`${row.kind} ${id}`)?.seen ?? []) seen.add(earlier);
    return seen.size > change.seen.length ? { ...row, value: { ...change, seen: [...seen].toSorted() } } : [];
  });
}

/** The ids of the players and records that the matches which stay need, and of those matches' entries. */
async function idsInUse(staying: readonly Summary[], rulesOf: RulesOf): Promise<Set<string>> {
  const ids = new Set(staying.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)));
  for (const summary of staying) {
    const rules = await rulesOf(rulesIdOf(summary));
    const entries = rules?.reads ? ((await readMatches([summary.id]))[0]?.entries ?? []) : [];
    const begun = rules && Match.open(rules, entries.slice(0, 1));
    for (const each of [...entries, ...((begun?.ok && rules?.reads?.(begun.value.state)) || [])]) ids.add(each.id);
  }
  return ids;
}

/** Works out what would go. It writes nothing. */
export async function planUndo(receipt: Receipt, rulesOf: RulesOf): Promise<Undoing> {
  const stored = await storedMatches(receipt);
  const theirs = new Set(stored.map(({ arrived }) => arrived.id));
  const staying = (await readStoredSummaries()).filter(({ id, sample }) => !sample && !theirs.has(id));
  const used = await idsInUse(staying, rulesOf);
  const now = await readLibrary();
  const kindOf = await loadKinds(rulesOf, now);

  const [all, added] = [now.rows(), new Set(receipt.changes)];
  const shortened = stored.flatMap(({ arrived }) => arrived.before ?? []);
  const isOfGoneMatch = ownedBy(
    stored.map(({ match }) => match.summary),
    [...staying, ...shortened],
  );
  /** What goes if these players stay. */
  function erasure(kept: ReadonlySet<string>): Pick<Undoing, 'rows' | 'records' | 'inUse'> & { touched: Set<string> } {
    const isGone = (row: Row): boolean =>
      isOfGoneMatch(row) ||
      (added.has(rowKey(row)) && !used.has(row.id) && !changeIn(row).records.some((id) => kept.has(id)));
    const touched = new Set(all.filter(isGone).flatMap((row) => changeIn(row).records));
    const rows = erasing(all, isGone);
    const left = Library.ofRows([...all.filter((row) => !isGone(row)), ...rows]);
    const records = outcomes(now, left, left, kindOf).filter(({ outcome }) => outcome !== 'known');
    function isNeeded(record: MergedRecord): boolean {
      const root = foldIn(left, record, kindOf).root(record.id);
      // One that had been deleted here before the import only goes back to that.
      const wasDeleted = !root.exists && root.at('id').exists;
      return !wasDeleted && (used.has(record.id) || root.exists);
    }
    return {
      rows,
      records,
      touched,
      inUse: records.filter((record) => record.outcome === 'removed' && isNeeded(record)),
    };
  }

  // A player who came with the file stays if they have played here or been edited since.
  const whole = erasure(new Set());
  const players = whole.inUse.filter(({ game, kind }) => game === APP && kind === profiles.name).map(({ id }) => id);
  const { rows, records, inUse, touched } = players.length > 0 ? erasure(new Set(players)) : whole;
  return {
    receipt: { ...receipt, matches: stored.map(({ arrived }) => arrived) },
    records,
    playedOn: stored.flatMap(({ match: { summary }, arrived }) => (summary.head === arrived.head ? [] : summary)),
    inUse,
    rows,
    undone: { matches: stored.map(({ match }) => match), records: now.records(undefined, ({ id }) => touched.has(id)) },
  };
}

export function canUndo({ playedOn, inUse }: Undoing): boolean {
  return playedOn.length === 0 && inUse.length === 0;
}

/** Takes the whole import back in one transaction, and keeps what goes so that it can be redone. */
export async function undoImport({ receipt, rows, undone }: Undoing): Promise<void> {
  const kept = rowsFor({ ...receipt, isUndone: true }, undone);
  await writesSettled();
  await storeRows([...rows, ...kept], (tx) => takeBackMatches(tx, receipt.matches));
}

/** Takes back an import that failed partway, and puts back the rows of the one before it. */
export async function abandonImport(earlier: readonly Row[]): Promise<void> {
  const receipt = await lastImport();
  if (!receipt) return;
  const added = new Set(receipt.changes);
  const stored = (await storedMatches(receipt)).map(({ arrived }) => arrived);
  const rows = erasing((await readLibrary()).rows(), (row) => added.has(rowKey(row)));
  await storeRows([...rows, ...earlier], (tx) => takeBackMatches(tx, stored));
}
