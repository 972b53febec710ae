import { matchDetails } from '../match/details';
import type { LiveMatch } from '../match/live-match';
import type { RulesOf } from '../match/matches';
import { keyOf, loadPlayers, sitters } from '../players/people';
import { chainOf } from '../players/profiles';
import { Library, type FileRecord } from '../records/library';
import { readMatches, readMatchIds } from '../storage/bulk';
import { APP, type StoredMatch } from '../storage/rows';
import { unsavedMatches, withMarks, withUnsavedRows } from '../storage/unsaved';
import { FileWriter, type Contents } from './file-format';
import { loadKinds, readLibrary } from './kinds';
import { place } from './place';
import { batches, type Progress } from './progress';
import { redactMatch, redactRecords } from './redact';

type Wanted = Parameters<Library['records']>[1];

/** This phone's records, saved or not, as a file holds them. */
export async function readRecords(rulesOf: RulesOf, isWanted?: Wanted): Promise<FileRecord[]> {
  const library = await readLibrary();
  return redactRecords(library.records(await loadKinds(rulesOf, library), isWanted));
}

/** Everything on the device, saved or not, as files. Only a few matches are in memory at a time. */
export async function backUp(
  exportedAt: number,
  rulesOf: RulesOf,
  progress?: Progress,
): Promise<{ files: Blob[]; matches: number }> {
  const writer = new FileWriter(exportedAt, await readRecords(rulesOf, ({ game }) => game === APP));
  const ids = await readMatchIds();
  // Play may go on meanwhile. These logs grow with it, so their length is fixed here.
  const unsaved = unsavedMatches().map(({ summary, entries }) => ({ summary, entries: [...entries] }));
  const players = await loadPlayers();
  let matches = 0;
  function add({ summary, entries }: StoredMatch): void {
    writer.add('matches', redactMatch({ summary: withMarks(summary), entries }, players));
    matches++;
  }

  for (const [batch, done] of batches(ids)) {
    progress?.(done, ids.length);
    for (const match of await readMatches(batch)) {
      const newer = unsaved.filter(({ summary }) => summary.id === match.summary.id);
      if (place(match, newer).outcome !== 'known') add(match);
    }
  }
  unsaved.forEach(add);
  return { files: writer.finish(await readRecords(rulesOf)), matches };
}

/** If storage can't be read, what is in memory still goes. */
function readableRecords(rulesOf: RulesOf, isWanted?: Wanted): Promise<FileRecord[]> {
  return readRecords(rulesOf, isWanted).catch(() =>
    redactRecords(Library.ofRows(withUnsavedRows([])).records(undefined, isWanted)),
  );
}

/** The matches that wait to be saved, and every record as they leave it. */
export async function unsavedContents(rulesOf: RulesOf): Promise<Contents> {
  const [records, players] = [await readableRecords(rulesOf), await loadPlayers()];
  return { matches: unsavedMatches().map((match) => redactMatch(match, players)), records };
}

/** The records that another phone needs to play on. The match's details aren't among them, as a note may be private. */
export async function recordsToPlayOn(live: LiveMatch): Promise<FileRecord[]> {
  const players = await loadPlayers();
  const { rules, state } = live.match;
  const { summary } = live.snapshot();
  const ids = [...summary.seats.map(({ playerId }) => playerId), ...sitters(summary, players)];
  const own = { player: ids.flatMap((id) => chainOf(players.profiles, id)), seats: [keyOf(summary, players)] };
  return readableRecords(
    async (game) => (game === rules.id ? rules : undefined),
    (record) => {
      const { game, kind, id, value } = record;
      if (game !== APP) return game === rules.id && value !== null && rules.needs?.(state, record);
      return (kind === 'player' || kind === 'seats') && own[kind].includes(id);
    },
  );
}

/** One match as its player exports it, with those records and its details. */
export async function handover(live: LiveMatch): Promise<Contents> {
  const players = await loadPlayers();
  const origin = keyOf(live.snapshot().summary, players);
  const details = await readableRecords(
    async () => undefined,
    ({ game, kind, id }) => game === APP && kind === matchDetails.name && id === origin,
  );
  const records = [...(await recordsToPlayOn(live)), ...details];
  return { matches: [redactMatch(live.snapshot(), players)], records };
}
