// A match's details and its changes of player are records. They go when the match does, or backups would keep its note.
import { reassigned, recordIdsOf } from '../players/people';
import { changesIn } from '../records/collection';
import { APP, changeKind, type Row, type Summary } from '../storage/rows';
import { matchDetails } from './details';

/** The `kind` of the rows that hold those changes. */
export const MATCH_KINDS = [matchDetails, reassigned].map(({ name }) => changeKind(APP, name));

/** Tells the rows that belong only to the matches that go. Copies of a match share theirs. It takes summaries as they are stored. */
export function ownedBy(going: readonly Summary[], staying: readonly Summary[]): (row: Row) => boolean {
  const ids = new Set(going.flatMap(recordIdsOf));
  for (const id of staying.flatMap(recordIdsOf)) ids.delete(id);
  return (row) =>
    MATCH_KINDS.includes(row.kind) && changesIn([row]).some(({ records }) => records.some((id) => ids.has(id)));
}
