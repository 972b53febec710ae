// A member can put in a match of which this phone has a copy outside the club, as after playing it on two phones.
// What this phone's player did to that copy in private stays private.
import { at } from '../../machines/kit/lists';
import { matchDetails } from '../match/details';
import { recordIdsOf } from '../players/people';
import { APP, type StoredMatch } from '../storage/rows';
import { endsOf } from './versions';
import type { Parts } from './incoming';
import { matchesInClub } from './scope';

function newToClub({ catalogue, isPersonal }: Parts, arriving: readonly StoredMatch[]): StoredMatch[] {
  return isPersonal ? [] : arriving.filter(({ entries }) => !catalogue.matches.has(endsOf(entries).key));
}

/** A copy that was deleted here would otherwise delete the match for every member. */
export async function restoreOutsideCopies(parts: Parts, arriving: readonly StoredMatch[]): Promise<void> {
  const { catalogue, device, local } = parts;
  const keys = new Set(newToClub(parts, arriving).map(({ entries }) => endsOf(entries).key));
  if (keys.size === 0 || !(await device.summaries()).some(({ deleted }) => deleted)) return;
  const ids = (await local.all())
    .filter(({ key, version, summary }) => summary.deleted && keys.has(key) && !catalogue.isDeleted(version))
    .map(({ summary }) => summary.id);
  await device.markDeleted(ids, false);
}

/** By the key of a match, the ids of the edits to its details, such as a note, that were made outside the club. */
export async function privateDetails(parts: Parts, arriving: readonly StoredMatch[]): Promise<Map<string, string[]>> {
  const { catalogue, device, local } = parts;
  const keys = new Map(
    newToClub(parts, arriving).flatMap(({ summary, entries }) =>
      recordIdsOf(summary).map((id) => [id, endsOf(entries).key] as const),
    ),
  );
  const edits = [...(await device.library()).historyOf(APP, matchDetails.name).changes.values()].filter(
    (change) => keys.has(at(change.records, 0)) && !catalogue.hasChange({ game: APP, kind: matchDetails.name, change }),
  );
  const found = new Map<string, string[]>();
  if (edits.length === 0) return found;

  const inClub = matchesInClub(await local.all(), await device.choices(), catalogue);
  for (const id of inClub.flatMap(({ summary }) => recordIdsOf(summary))) keys.delete(id);
  for (const { id, records } of edits) {
    const key = keys.get(at(records, 0));
    if (key) found.set(key, [...(found.get(key) ?? []), id]);
  }
  return found;
}
