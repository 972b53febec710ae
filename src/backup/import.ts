import type { RulesOf } from '../match/matches';
import { lookAlikes } from '../plays/look-alikes';
import type { Library } from '../records/library';
import { readStoredSummaries, storeMatches, storeRows } from '../storage/bulk';
import { writesSettled } from '../storage/queue';
import { changed } from '../storage/revisions';
import type { Row, Summary } from '../storage/rows';
import type { Inspected } from './inspect';
import { loadKinds, readLibrary } from './kinds';
import { merged, outcomes, type MergedRecord } from './merge-records';
import { placeAll, type PlacedMatch } from './place';
import { matchBatches, type Progress } from './progress';
import { rekeyed } from './rekey';
import { hintsFromSeats, keepOurMerges } from './same-players';
import { receiptFor, receiptRows, receiptWith } from './receipt';
import { abandonImport } from './undo-import';
import { playersIn, questionsOf, strangersIn, welcome, type Identities, type Question } from './who-is-who';

/** What importing a file comes to. */
export interface Plan {
  readonly matches: readonly PlacedMatch[];
  /** The new plays that may be here already under other ids. */
  readonly lookAlikes: readonly Summary[];
  readonly records: readonly MergedRecord[];
  readonly questions: readonly Question[];
}

/** A file beside what this phone holds. */
export interface Comparison {
  readonly file: Inspected;
  readonly ours: Library;
  plan(identities: Identities): Plan;
  /** The rows of the changes that this phone gains by a plan. */
  rows(plan: Plan): Row[];
}

/**
 * Compares a file with this phone. It writes nothing. `early` is the id of a match that was stored ahead of its records, so
 * that its players still count as new here.
 */
export async function compare(
  file: Inspected,
  rulesOf: RulesOf,
  progress?: Progress,
  early?: string,
): Promise<Comparison> {
  const matches = await placeAll(file.matches, progress);
  const ours = await readLibrary();
  const kindOf = await loadKinds(rulesOf, ours, file.library);
  const stored = (await readStoredSummaries()).filter(({ id }) => id !== early);
  const known = playersIn(ours, stored);
  const library = rekeyed(file.library, ours, matches, stored, known);
  const all = merged(ours, { ...file, library }, kindOf);
  // Another app's two players of one name are two people.
  const distinct = new Set(
    file.matches.flatMap(({ summary }) => (summary.past ? summary.seats.map(({ playerId }) => playerId) : [])),
  );
  const hints = new Map([...hintsFromSeats(matches, known, distinct), ...keepOurMerges(all, library, known)]);
  const records = outcomes(ours, library, all, kindOf);

  const inFile = new Set(matches.map(({ summary }) => summary.id));
  const alike = lookAlikes(
    matches.flatMap(({ outcome, summary }) => (outcome === 'added' && summary.past ? summary : [])),
    stored.filter(({ id }) => !inFile.has(id)),
  );
  // A past play that is here already brings no players, whatever ids its file has for them.
  const filed = matches.map(({ match, summary }) => (match.summary.past ? summary : match.summary));
  const everyone = playersIn(all, [...stored, ...filed]);
  const strangers = strangersIn(filed, everyone, known, distinct, hints);
  return {
    file,
    ours,
    plan: (identities) => ({
      matches,
      lookAlikes: alike,
      // A player who is new here is told of among the questions.
      records: records.filter(
        ({ kind, outcome }) => kind !== 'player' || !['added', 'known', 'older'].includes(outcome),
      ),
      questions: questionsOf(strangers, known, identities),
    }),
    rows: ({ questions }) => welcome(all.copy(), known, questions).rows(ours),
  };
}

/** Takes the changes of a file that alters no value here, so that a later edit is known to have seen them. */
export async function takeChanges(comparison: Comparison): Promise<void> {
  const rows = comparison.rows(comparison.plan(new Map()));
  if (rows.length > 0) await storeRows([...rows, ...(await receiptWith(rows, comparison.ours))]);
}

/**
 * Adds a file's contents to this phone's. If it fails or is cancelled, it takes back what it had written. The records
 * and the receipt go first, so an import that a closing page cuts short can be undone, or finished by importing again.
 */
export async function importFile(
  comparison: Comparison,
  name: string,
  identities: Identities,
  progress?: Progress,
): Promise<Plan> {
  const plan = comparison.plan(identities);
  const rows = comparison.rows(plan);
  // Of two copies in the file that go under one id, the later is the longer.
  const byId = new Map(plan.matches.flatMap((each) => (each.outcome === 'known' ? [] : [[each.summary.id, each]])));
  const arrivals = [...byId.values()].map(({ summary, match, before }) => ({
    summary,
    entries: match.entries,
    before,
  }));
  await writesSettled();
  const earlier = await receiptRows();
  await storeRows([...rows, ...receiptFor(name, arrivals, rows, comparison.ours)]);
  try {
    for (const [batch, done] of matchBatches(arrivals)) {
      progress?.(done, arrivals.length);
      await storeMatches(batch);
    }
    return plan;
  } catch (error) {
    await abandonImport(earlier);
    throw error;
  } finally {
    changed();
  }
}
