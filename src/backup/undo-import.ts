// An import is undone by erasing what it brought, and not by withdrawing it, as a withdrawal would reach other phones.
import * as v from 'valibot';
import type { Change } from '../../machines/kit/records';
import { Match } from '../match/match';
import type { RulesOf } from '../match/matches';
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
import { APP, CHANGE, rowKey, type Row, type StoredMatch, type Summary } from '../storage/rows';
import { deviceValues, readRows } from '../storage/values';
import type { Contents } from './file-format';
import { loadKinds, readLibrary } from './kinds';
import { outcomes, type MergedRecord } from './merge-records';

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

/** The receipt, and what undoing it took away. */
function rowsFor(receipt: Receipt | undefined, undone?: Contents): Row[] {
  return Object.entries({ receipt, undone }).map(([id, value]) => ({
    game: APP,
    kind: KIND,
    id,
    updatedAt: Date.now(),
    value,
  }));
}

export function lastImport(): Promise<Receipt | undefined> {
  return receipts.get('receipt');
}

export async function receiptRows(): Promise<Row[]> {
  return [...rowsFor(undefined), ...(await readRows(APP, KIND))];
}

export function receiptFor(name: string, arrivals: readonly Arrival[], rows: readonly Row[], ours: Library): Row[] {
  const had = new Set(ours.rows().map(rowKey));
  return rowsFor({ name, matches: arrivals.map(arrivedOf), changes: rows.map(rowKey).filter((key) => !had.has(key)) });
}

/** What the last import brought, after it has been undone. Importing this redoes it. */
export async function undoneContents(): Promise<Contents | undefined> {
  const [row] = await readRows(APP, KIND, 'undone');
  return row?.value as Contents | undefined;
}

/** What undoing the last import would do. It can be done only if nothing is `playedOn` or `inUse`. */
export interface Undoing {
  readonly receipt: Receipt;
  /** The matches that go, or are shortened again. */
  readonly matches: readonly StoredMatch[];
  readonly records: readonly MergedRecord[];
  readonly playedOn: readonly Summary[];
  /** Records that came with it, and that a later match or edit needs. */
  readonly inUse: readonly MergedRecord[];
  readonly rows: readonly Row[];
  readonly gone: Library;
}

/** The receipt's matches that are stored. An import that was cut short lacks some. */
async function storedMatches({ matches }: Receipt): Promise<[StoredMatch, Arrived][]> {
  const byId = new Map(matches.map((arrived) => [arrived.id, arrived]));
  return (await readMatches([...byId.keys()])).flatMap((match): [StoredMatch, Arrived][] => {
    const arrived = byId.get(match.summary.id);
    const last = arrived?.last;
    const isStored =
      !last || match.entries.some(({ seq, id }) => seq === last.seq && JSON.stringify(id) === JSON.stringify(last.id));
    return arrived && isStored ? [[match, arrived]] : [];
  });
}

/** The rows that erase changes. An edit that had seen one of them is left having seen what that had seen. */
function erasing(all: readonly Row[], isGone: (row: Row) => boolean): Row[] {
  const changeIn = ({ value }: Row): Change => value as Change;
  const gone = new Map(all.filter(isGone).map((row) => [`${row.kind} ${row.id}`, changeIn(row)]));
  return all.flatMap((row) => {
    if (isGone(row)) return { ...row, value: undefined };
    const seen = new Set(changeIn(row).seen);
    for (const id of seen) for (const earlier of gone.get(`${row.kind} ${id}`)?.seen ?? []) seen.add(earlier);
    const kept = [...seen].filter((id) => !gone.has(`${row.kind} ${id}`));
    return seen.size > changeIn(row).seen.length ? { ...row, value: { ...changeIn(row), seen: kept } } : [];
  });
}

/** The ids of the players and records that the matches which stay need, and of those matches' entries. */
async function idsInUse(staying: readonly Summary[], rulesOf: RulesOf): Promise<Set<string>> {
  const ids = new Set(staying.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)));
  for (const { id, game } of staying) {
    const rules = await rulesOf(game);
    const entries = rules?.reads ? ((await readMatches([id]))[0]?.entries ?? []) : [];
    const begun = rules && Match.open(rules, entries.slice(0, 1));
    for (const each of [...entries, ...((begun?.ok && rules?.reads?.(begun.value.state)) || [])]) ids.add(each.id);
  }
  return ids;
}

/** Works out what would go. It writes nothing. */
export async function planUndo(receipt: Receipt, rulesOf: RulesOf): Promise<Undoing> {
  const stored = await storedMatches(receipt);
  const arrived = new Map(stored.map(([, each]) => [each.id, each]));
  const summaries = await readStoredSummaries();
  const used = await idsInUse(
    summaries.filter(({ id, sample }) => !sample && !arrived.has(id)),
    rulesOf,
  );
  const now = await readLibrary();
  const all = now.rows();
  const added = new Set(receipt.changes);
  const isGone = (row: Row): boolean => added.has(rowKey(row)) && !used.has(row.id);
  const left = Library.ofRows(all.filter((row) => !isGone(row)));
  const kindOf = await loadKinds(rulesOf, now);
  const records = outcomes(now, left, left, kindOf).filter(({ outcome }) => outcome !== 'known');
  const isEdited = ({ game, kind, id }: MergedRecord): boolean =>
    left.historyOf(game, kind).fold(kindOf(game, kind)).root(id).exists;
  return {
    receipt: { ...receipt, matches: [...arrived.values()] },
    matches: stored.map(([match]) => match),
    records,
    playedOn: stored.flatMap(([{ summary }, { head }]) => (summary.head === head ? [] : summary)),
    inUse: records.filter((record) => record.outcome === 'removed' && (used.has(record.id) || isEdited(record))),
    rows: erasing(all, isGone),
    gone: Library.ofRows(all.filter(isGone)),
  };
}

export function canUndo({ playedOn, inUse }: Undoing): boolean {
  return playedOn.length === 0 && inUse.length === 0;
}

/** Takes the whole import back in one transaction, and keeps what goes so that it can be redone. */
export async function undoImport({ receipt, matches, rows, gone }: Undoing): Promise<void> {
  const records = gone
    .all()
    .flatMap(({ game, kind, history }) =>
      [...history.changes.values()].map((change) => ({ game, kind, id: change.records[0] ?? '', changes: [change] })),
    );
  const kept = rowsFor({ ...receipt, isUndone: true }, { matches, records });
  await writesSettled();
  await storeRows([...rows, ...kept], (tx) => takeBackMatches(tx, receipt.matches));
}

/** Takes back an import that failed partway, and puts back the rows of the one before it. */
export async function abandonImport(earlier: readonly Row[]): Promise<void> {
  const receipt = await lastImport();
  if (!receipt) return;
  const added = new Set(receipt.changes);
  const arrived = (await storedMatches(receipt)).map(([, each]) => each);
  const rows = erasing(await readRows(CHANGE), (row) => added.has(rowKey(row)));
  await storeRows([...rows, ...earlier], (tx) => takeBackMatches(tx, arrived));
}
