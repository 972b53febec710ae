import 'fake-indexeddb/auto';
import type { PastState } from '../../machines/kit/past-rules';
import { outcomeOf, sidesOf } from '../../machines/kit/standing';
import { compare, importFile } from '../../src/backup/import';
import { inspect } from '../../src/backup/inspect';
import { readerFor, readWith, roundkeeperFiles } from '../../src/backup/readers';
import { gameReaders, rulesOf } from '../../src/games/registry';
import { openMatch } from '../../src/match/matches';
import { isGuest } from '../../src/players/profiles';
import { historyCsv } from '../../src/plays/csv/write';
import { playReaders } from '../../src/plays/readers';
import { localStamp, titleOf } from '../../src/screens/summary-words';
import { readRegister } from '../../src/statistics/register';
import { readMatches } from '../../src/storage/bulk';

/** A file's bytes, its text, or the JSON to write in it. */
type Given = Uint8Array | string | object;

function fileOf(given: Given, index: number) {
  const part = given instanceof Uint8Array ? given.slice() : typeof given === 'string' ? given : JSON.stringify(given);
  return new File([part], `plays-${index + 1}`);
}

/** Reads files with the reader that Import would give them. It throws the sentence that would refuse them. */
export async function readPlays(...given: Given[]) {
  const files = given.map(fileOf);
  const reader = await readerFor(files, [roundkeeperFiles, ...playReaders, ...(await gameReaders())]);
  if (!reader.ok) throw new Error(reader.error);
  const read = await readWith(reader.value, files);
  if (!read.ok) throw new Error(read.error);
  if ('show' in read.value) throw new Error(`This file was taken for ${reader.value.takes}.`);
  return read.value;
}

/** Imports files as the screen does, with the answers that it offers. */
export async function importPlays(...given: Given[]) {
  const { contents } = await readPlays(...given);
  return importFile(await compare(await inspect(contents, rulesOf), rulesOf), 'plays', new Map());
}

/** The plays of files, as their first entries have them. */
export async function playsIn(...given: Given[]) {
  const { matches } = (await readPlays(...given)).contents;
  return matches.map(({ entries }) => (entries[0] as { event: PastState }).event.play);
}

/** History as a player reads it, without any ids, in a fixed order. */
export async function shownHistory() {
  const { matches } = await readRegister({});
  const shown = matches.map((match) => ({
    game: [match.game, titleOf(match), match.variant?.best],
    date: match.date ?? localStamp(match.startedAt),
    details: [match.minutes || undefined, match.place, match.note, match.past?.quantity, match.past?.countsFor],
    result: [match.status, match.cutShort, match.early, match.lines?.length ? match.lines : undefined],
    sides: sidesOf(match.seats),
    seats: match.seats.map((seat) => {
      const { name, playerId, score, rank, tags, partial } = seat;
      return [name, isGuest(playerId), score, rank, outcomeOf(match.seats, seat), tags, partial];
    }),
  }));
  return shown.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

/** What **Export as CSV** gives. */
export async function exportedCsv() {
  const { matches, stored } = await readRegister({});
  return historyCsv(matches, stored);
}

/** A past play as its stored log replays, with its stored summary. */
export async function storedPlay(id: string) {
  const [[stored], opened] = await Promise.all([readMatches([id]), openMatch(id, rulesOf)]);
  if (!stored || !opened.ok) throw new Error(`The play ${id} doesn’t open.`);
  return { summary: stored.summary, ...(opened.value.match.state as PastState) };
}
