// An import is undone by erasing what it brought, and not by withdrawing it, as a withdrawal would reach other phones.
import { sameJson } from '../../machines/kit/json';
import type { Change } from '../../machines/kit/records';
import { Match } from '../match/match';
import type { RulesOf } from '../match/matches';
import { ownedBy } from '../match/own-changes';
import { recordIdsOf, sitters } from '../players/people';
import { profiles } from '../players/profiles';
import { Library } from '../records/library';
import { readMatches, storeRows, takeBackMatches, type Arrived } from '../storage/bulk';
import { writesSettled } from '../storage/queue';
import { APP, rowKey, rulesIdOf, type Row, type StoredMatch, type Summary } from '../storage/rows';
import { storedSummaries } from '../storage/summary-cache';
import type { Contents } from './file-format';
import { loadKinds, readLibrary } from './kinds';
import { foldIn, outcomes, type MergedRecord } from './merge-records';
import { batches, PAST_BATCH, type Progress } from './progress';
import { lastImport, rowsFor, type Receipt } from './receipt';
import { playersIn } from './who-is-who';

/** What undoing the last import would do. It can be done only if nothing is `playedOn` or `inUse`. */
export interface Undoing {
  readonly receipt: Receipt;
  readonly records: readonly MergedRecord[];
  readonly playedOn: readonly Summary[];
  /** Its past plays that have been corrected here since, and its matches with edited details. They stay, and leave the receipt. */
  readonly edited: readonly Summary[];
  /** Records that came with it, and that a later match or edit needs. */
  readonly inUse: readonly MergedRecord[];
  /** The rows that erase its changes. */
  readonly rows: readonly Row[];
  /** The matches and records that it touches, as they are now. */
  readonly undone: Contents;
}

interface Found {
  readonly match: StoredMatch;
  readonly arrived: Arrived;
}

/** The receipt's matches that are stored. An import that was cut short lacks some. */
async function storedMatches({ matches }: Receipt, progress?: Progress): Promise<Found[]> {
  const byId = new Map(matches.map((arrived) => [arrived.id, arrived]));
  const found: StoredMatch[] = [];
  for (const [batch, done] of batches([...byId.keys()], PAST_BATCH)) {
    progress?.(done, byId.size);
    found.push(...(await readMatches(batch)));
  }
  return found.flatMap((match) => {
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

/** The players to whom a library gives a seat in these matches, or into whom it merges another. */
function playersNeeded(library: Library, matches: readonly Summary[]): Set<string> {
  const players = playersIn(library, []);
  const merges = [...players.profiles.values()].flatMap(({ into }) => into ?? []);
  return new Set([...merges, ...matches.flatMap((summary) => sitters(summary, players))]);
}

/** Works out what would go. It writes nothing. */
export async function planUndo(receipt: Receipt, rulesOf: RulesOf, progress?: Progress): Promise<Undoing> {
  const found = await storedMatches(receipt, progress);
  const changed = found.flatMap(({ match: { summary }, arrived }) => (summary.head === arrived.head ? [] : summary));
  const now = await readLibrary();
  const [all, added] = [now.rows(), new Set(receipt.changes)];
  const summaries = (await storedSummaries()).filter(({ sample }) => !sample);
  const apartFrom = (going: readonly Found[]): Summary[] => {
    const ids = new Set(going.map(({ arrived }) => arrived.id));
    return summaries.filter(({ id }) => !ids.has(id));
  };
  /** Tells the rows that would go with these matches. */
  const goingWith = (going: readonly Found[]): ((row: Row) => boolean) =>
    ownedBy(
      going.map(({ match }) => match.summary),
      [...apartFrom(going), ...going.flatMap(({ arrived }) => arrived.before ?? [])],
    );
  const edits = all.filter(goingWith(found)).filter((row) => !added.has(rowKey(row)));
  const annotated = new Set(edits.flatMap((row) => changeIn(row).records));
  const edited = new Set([
    ...changed.filter(({ past }) => past),
    ...found.flatMap(({ match: { summary } }) => (recordIdsOf(summary).some((id) => annotated.has(id)) ? summary : [])),
  ]);
  const stored = found.filter(({ match }) => !edited.has(match.summary));
  const staying = apartFrom(stored);
  const used = await idsInUse(staying, rulesOf);
  const kindOf = await loadKinds(rulesOf, now);

  const isOfGoneMatch = goingWith(stored);
  /** What goes if these records stay. */
  function erasure(kept: ReadonlySet<string>): Pick<Undoing, 'rows' | 'records' | 'inUse'> & { touched: Set<string> } {
    const isGone = (row: Row): boolean =>
      isOfGoneMatch(row) ||
      (added.has(rowKey(row)) && !used.has(row.id) && !changeIn(row).records.some((id) => kept.has(id)));
    const touched = new Set(all.filter(isGone).flatMap((row) => changeIn(row).records));
    const rows = erasing(all, isGone);
    const left = Library.ofRows([...all.filter((row) => !isGone(row)), ...rows]);
    const records = outcomes(now, left, left, kindOf).filter(({ outcome }) => outcome !== 'known');
    const seated = playersNeeded(left, staying);
    function isNeeded(record: MergedRecord): boolean {
      const root = foldIn(left, record, kindOf).root(record.id);
      // One that had been deleted here before the import only goes back to that.
      const wasDeleted = !root.exists && root.at('id').exists;
      return !wasDeleted && (used.has(record.id) || seated.has(record.id) || root.exists);
    }
    return {
      rows,
      records,
      touched,
      inUse: records.filter((record) => record.outcome === 'removed' && isNeeded(record)),
    };
  }

  // A player who came with the file stays if they have played here or been edited since.
  function keeping(kept: ReadonlySet<string>): ReturnType<typeof erasure> {
    const erased = erasure(kept);
    const more = erased.inUse.filter(({ game, kind, id }) => game === APP && kind === profiles.name && !kept.has(id));
    return more.length > 0 ? keeping(new Set([...kept, ...more.map(({ id }) => id)])) : erased;
  }
  const { rows, records, inUse, touched } = keeping(new Set([...edited].flatMap(recordIdsOf)));
  return {
    receipt: { ...receipt, matches: stored.map(({ arrived }) => arrived) },
    records,
    playedOn: changed.filter(({ past }) => !past),
    edited: [...edited],
    inUse,
    rows,
    undone: { matches: stored.map(({ match }) => match), records: now.records(undefined, ({ id }) => touched.has(id)) },
  };
}

export function canUndo({ playedOn, inUse }: Undoing): boolean {
  return playedOn.length === 0 && inUse.length === 0;
}

/** Takes the import back in one transaction, and keeps what goes so that it can be redone. */
export async function undoImport({ receipt, rows, undone }: Undoing, progress?: Progress): Promise<void> {
  const kept = rowsFor({ ...receipt, isUndone: true }, undone);
  await writesSettled();
  await storeRows([...rows, ...kept], async (tx) => {
    for (const [batch, done] of batches(receipt.matches, PAST_BATCH)) {
      progress?.(done, receipt.matches.length);
      await takeBackMatches(tx, batch);
    }
  });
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
