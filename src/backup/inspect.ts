import type { Rules } from '../../machines/kit/rules';
import { restore, type RulesOf } from '../match/matches';
import { summaryOf } from '../match/summary';
import type { Draft } from '../records/history';
import { Library } from '../records/library';
import { rulesIdOf, type StoredMatch } from '../storage/rows';
import type { FileContents } from './file-format';
import { pacer, type Progress } from './progress';

export interface InspectedMatch extends StoredMatch {
  /** The changes that it makes to its game's records, by their kind. */
  readonly changes?: ReadonlyMap<string, readonly Draft[]>;
}

/** A file's contents in today's format, once every match has been replayed. */
export interface Inspected {
  readonly matches: readonly InspectedMatch[];
  readonly library: Library;
}

/** A log that replays is the truth, so its summary is made anew. One that doesn't keeps the file's. */
export function inspectMatch(rules: Rules | undefined, stored: StoredMatch): InspectedMatch {
  const { id, sample, deleted } = stored.summary;
  const match = restore(rules, stored);
  if (!match.ok) return { ...stored, summary: { ...stored.summary, damaged: true } };
  const summary = { ...summaryOf(match.value, id, sample), ...(deleted && { deleted }) };
  return { ...stored, summary, ...(!sample && { changes: match.value.changes() }) };
}

export async function inspect(file: FileContents, rulesOf: RulesOf, progress?: Progress): Promise<Inspected> {
  if (file.isReplayed) return { matches: file.matches, library: Library.of(file.records) };
  const pace = pacer(file.matches.length, progress);
  const matches = [];
  for (const stored of file.matches) {
    await pace(matches.length);
    matches.push(inspectMatch(await rulesOf(rulesIdOf(stored.summary)), stored));
  }
  const library = Library.of(file.records);
  if (file.copies) (await import('../upgrade/records')).upgradeRecords(library, file.copies, matches);
  return { matches, library };
}
