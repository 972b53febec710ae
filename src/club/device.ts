// A club's view of this phone's real storage.
import * as v from 'valibot';
import { placeAll } from '../backup/place';
import { matchBatches } from '../backup/progress';
import { redactMatch } from '../backup/redact';
import { loadPlayers } from '../players/people';
import { addChanges, loadedLibrary } from '../records/merge';
import { readEnds, readMatches, storeMatches } from '../storage/bulk';
import { saved, writesSettled } from '../storage/queue';
import { changed } from '../storage/revisions';
import { FORM, type StoredMatch } from '../storage/rows';
import { markMatch } from '../storage/summaries';
import { storedSummaries } from '../storage/summary-cache';
import { withMarks } from '../storage/unsaved';
import { readRows, writeRows } from '../storage/values';
import { CHOSEN, membershipSlot, UNDONE, type List } from './choices';
import type { Choice, Device } from './ports';

async function readList(list: List): Promise<Choice[]> {
  return (await readRows(FORM, list)).map((row) => ({
    ids: v.parse(v.fallback(v.array(v.string()), []), row.value),
    keepOnly: (ids) => writeRows([{ ...row, value: ids.length > 0 ? ids : undefined }]),
  }));
}

async function addMatches(matches: readonly StoredMatch[], pause: Device['pause']): Promise<void> {
  const placed = (await placeAll(matches)).filter(({ outcome }) => outcome !== 'known');
  // Of two logs that go under one id, the later is the longer.
  const arrivals = new Map(
    placed.map(({ match, summary, before }) => {
      const { received, ...own } = summary;
      // A match that was played here stays this phone's own, wherever it went on.
      const marks = {
        ...(received && (!before || before.received) && { received }),
        ...(match.summary.deleted && { deleted: true }),
      };
      return [summary.id, { summary: { ...own, ...marks }, entries: match.entries, before }];
    }),
  );
  try {
    for (const [batch] of matchBatches([...arrivals.values()])) {
      await pause();
      await storeMatches(batch);
    }
  } finally {
    if (arrivals.size > 0) changed();
  }
}

export function storedDevice(app: Pick<Device, 'rulesOf' | 'conflictsOf' | 'pause'>): Device {
  return {
    ...app,
    now: () => Date.now(),
    saveMembership: (membership) => membershipSlot.set(membership),
    choices: () => readList(CHOSEN),
    undone: () => readList(UNDONE),
    summaries: async () => (await storedSummaries()).map(withMarks),
    readEnds,
    async readMatches(ids) {
      const players = await loadPlayers();
      return (await readMatches(ids)).map((match) => redactMatch(match, players));
    },
    addMatches: (matches) => addMatches(matches, app.pause),
    async markDeleted(ids, deleted) {
      for (const id of ids) markMatch(id, { deleted });
      if (ids.length > 0) await saved();
    },
    library: () => writesSettled().then(loadedLibrary),
    addChanges,
  };
}
