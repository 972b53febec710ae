// What is stored, as the writes in the queue will leave it. Screens read through this, so they stay right while writes fail.
import { unsavedWrites, type Write } from './queue';
import { rowKey, type Row, type StoredMatch, type Summary } from './rows';

/** Undefined where there are no marks, or where they have a `head` and the match has been played on since. */
export function marksOn(summary: Summary, marks: Partial<Summary> | undefined): Summary | undefined {
  return marks && summary.head === (marks.head ?? summary.head) ? { ...summary, ...marks } : undefined;
}

export function withMarks(summary: Summary): Summary {
  return unsavedWrites.reduce((marked, write) => marksOn(marked, write.marks?.get(summary.id)) ?? marked, summary);
}

export function unsavedMatches(): StoredMatch[] {
  const matches = [...new Set(unsavedWrites)].flatMap((write) => write.snapshot?.() ?? []);
  return matches.map(({ summary, entries }) => ({ summary: withMarks(summary), entries }));
}

export function hasUnsavedSummaries(): boolean {
  return unsavedWrites.some((write) => 'snapshot' in write || write.marks);
}

/** The stored summaries with those of the unsaved matches. */
export function withUnsavedSummaries(stored: readonly Summary[]): Summary[] {
  const all = [...stored.map(withMarks), ...unsavedMatches().map(({ summary }) => summary)];
  return [...new Map(all.map((summary) => [summary.id, summary])).values()];
}

/** The stored rows with the unsaved ones, of every kind. */
export function withUnsavedRows(stored: readonly Row[], writes: readonly Write[] = unsavedWrites): Row[] {
  const unsaved = writes.flatMap(({ rows = [] }) => rows);
  if (unsaved.length === 0) return [...stored];
  const rows = new Map([...stored, ...unsaved].map((row) => [rowKey(row), row]));
  return [...rows.values()].filter(({ value }) => value !== undefined);
}
