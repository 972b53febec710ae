import { changeRecords, readRecords, readStoredSummaries, storeMatches } from '../../storage/bulk';
import { changed } from '../../storage/changes';
import { sameJson } from '../../storage/json-tree';
import { writesSettled } from '../../storage/queue';
import { recordKey, type StoredRecord } from '../../storage/rows';
import { loadPlayers, saveUpgrades, type Players } from '../players/people';
import type { Inspected } from './inspect';
import { mergeRecords, type RecordMerge } from './merge-records';
import { placeAll, type PlacedMatch } from './place';
import { batches, type Progress } from './progress';
import { receiptFor, undoImport } from './undo-import';
import { newPlayers, playersIn, questionsOf, strangersIn, type Identities, type Question } from './who-is-who';

/** What the player has said about a file. */
export interface Answers {
  readonly identities: Identities;
  /** The collisions in which the file's side is to stand. In the others, this phone's does. */
  readonly taken: ReadonlySet<string>;
}

export const NO_ANSWERS: Answers = { identities: new Map(), taken: new Set() };

/** What importing a file comes to. */
export interface Plan extends RecordMerge {
  readonly matches: readonly PlacedMatch[];
  readonly questions: readonly Question[];
}

/** A file beside what this phone holds. */
export interface Comparison {
  readonly file: Inspected;
  readonly ours: Players;
  /** `stored` defaults to the records as they were when the two were compared. */
  plan(answers: Answers, stored?: readonly StoredRecord[]): Plan;
}

/** Compares a file with this phone. It writes nothing. */
export async function compare(file: Inspected, progress?: Progress): Promise<Comparison> {
  const matches = await placeAll(file.matches, progress);
  const rows = await readRecords();
  const contents = { matches: file.matches, records: file.records.map(({ record }) => record) };
  const ours = await loadPlayers((await readStoredSummaries()).filter(({ sample }) => !sample));
  const theirs = playersIn(contents);
  const strangers = strangersIn(contents, theirs, ours);
  return {
    file,
    ours,
    plan({ identities, taken }, stored = rows) {
      const questions = questionsOf(strangers, ours, identities);
      const { records, put } = mergeRecords(stored, file, matches, taken);
      return { matches, questions, records, put: [...put, ...newPlayers(contents, theirs, ours, questions)] };
    },
  };
}

/** Notes that records which are alike here and in a file have each other's changes. It changes no value. */
export async function takeHistories(comparison: Comparison): Promise<void> {
  await changeRecords((stored) => {
    const values = new Map(stored.map((row) => [recordKey(row), row.value]));
    const { put } = comparison.plan(NO_ANSWERS, stored);
    return { put: put.filter((row) => sameJson(row.value, values.get(recordKey(row)))) };
  });
}

/**
 * Adds a file's contents to this phone's. If it fails or is cancelled, it takes back what it had written. The records
 * and the receipt go first, so an import that a closing page cuts short can be undone, or finished by importing again.
 */
export async function importFile(
  { ours, ...comparison }: Comparison,
  name: string,
  answers: Answers,
  progress?: Progress,
): Promise<Plan> {
  saveUpgrades(ours);
  await writesSettled();
  const { plan, arrivals } = await changeRecords((stored) => {
    const planned = comparison.plan(answers, stored);
    // Of two copies in the file that go under one id, the later is the longer.
    const byId = new Map(
      planned.matches.flatMap((each) => (each.outcome === 'known' ? [] : [[each.summary.id, each]])),
    );
    const matches = [...byId.values()].map(({ summary, match, before }) => ({
      summary,
      entries: match.entries,
      before,
    }));
    return { plan: planned, arrivals: matches, put: [...planned.put, receiptFor(name, matches, stored, planned.put)] };
  });
  try {
    for (const [batch, done] of batches(arrivals)) {
      progress?.(done, arrivals.length);
      await storeMatches(batch);
    }
    return plan;
  } catch (error) {
    await undoImport();
    throw error;
  } finally {
    changed();
  }
}
