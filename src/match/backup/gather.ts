import { readMatches, readMatchIds, readRecords } from '../../storage/bulk';
import type { StoredMatch } from '../../storage/logs';
import { withUnsaved } from '../../storage/records';
import { APP, type StoredRecord } from '../../storage/rows';
import { marked } from '../../storage/summaries';
import { unsavedMatches, type LiveMatch } from '../live-match';
import { loadPlayers, seated, sitters } from '../players/people';
import { chainOf } from '../players/profiles';
import { FileWriter, type Contents } from './file-format';
import { place } from './place';
import { batches, type Progress } from './progress';

/** Everything on the device, saved or not, as files. Only a few matches are in memory at a time. */
export async function backUp(exportedAt: number, progress?: Progress): Promise<{ files: Blob[]; matches: number }> {
  const writer = new FileWriter(exportedAt, await readRecords());
  const ids = await readMatchIds();
  // Play may go on meanwhile, so each is taken as it stands when its turn comes.
  const unsaved = [...unsavedMatches];
  let matches = 0;
  function add({ summary, entries }: StoredMatch): void {
    writer.addMatch({ summary: marked(summary), entries });
    matches++;
  }

  for (const [batch, done] of batches(ids)) {
    progress?.(done, ids.length);
    for (const match of await readMatches(batch)) {
      const newer = unsaved.filter(({ id }) => id.peek() === match.summary.id).map((live) => live.snapshot());
      if (place(match, newer).outcome !== 'known') add(match);
    }
  }
  for (const live of unsaved) add(live.snapshot());
  return { files: writer.finish(await readRecords()), matches };
}

/** If storage can't be read, what is in memory still goes. */
function readableRecords(): Promise<StoredRecord[]> {
  return readRecords().catch(() => withUnsaved([]));
}

/** The matches that wait to be saved, and every record as they leave it. */
export async function unsavedContents(): Promise<Contents> {
  const records = await readableRecords();
  return {
    matches: [...unsavedMatches]
      .map((live) => live.snapshot())
      .map(({ summary, entries }) => ({ summary: marked(summary), entries })),
    records,
  };
}

/** One match, with the records that another phone needs to play on. */
export async function handover(live: LiveMatch): Promise<Contents> {
  const [rows, players] = await Promise.all([readableRecords(), loadPlayers()]);
  const { rules, state } = live.match;
  const match = live.snapshot();
  const { summary } = match;
  const ids = [...summary.seats.map(({ playerId }) => playerId), ...sitters(summary, players)];
  const own = { player: ids.flatMap((id) => chainOf(players.profiles, id)), seats: [seated(summary, players).origin] };
  const records = rows.flatMap((record) => {
    const { game, kind, id, value } = record;
    if (game !== APP) return game === rules.id && value !== null && rules.needs?.(state, record) ? record : [];
    if (kind === 'player' && own.player.includes(id)) return { ...record, value: players.profiles.get(id) ?? value };
    return kind === 'seats' && own.seats.includes(id) ? record : [];
  });
  return { matches: [match], records };
}
