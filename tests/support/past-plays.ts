import 'fake-indexeddb/auto';
import type { PastState } from '../../machines/kit/past-rules';
import { compare, importFile } from '../../src/backup/import';
import { inspect } from '../../src/backup/inspect';
import { readAnyFile, roundkeeperFiles } from '../../src/backup/readers';
import { gameReaders, rulesOf } from '../../src/games/registry';
import { openMatch } from '../../src/match/matches';
import { playReaders } from '../../src/plays/readers';
import { readMatches } from '../../src/storage/bulk';

/** A file's bytes, its text, or the JSON to write in it. */
type Given = Uint8Array | string | object;

/** Reads a file with the reader that Import would give it. It throws the sentence that would refuse it. */
export async function readPlays(given: Given) {
  const part = given instanceof Uint8Array ? given.slice() : typeof given === 'string' ? given : JSON.stringify(given);
  const read = await readAnyFile(new File([part], 'plays'), [
    roundkeeperFiles,
    ...playReaders,
    ...(await gameReaders()),
  ]);
  if (!read.ok) throw new Error(read.error);
  if ('show' in read.value.found) throw new Error(`This file was taken for ${read.value.reader.takes}.`);
  return read.value.found;
}

/** Imports a file as the screen does, with the answers that it offers. */
export async function importPlays(given: Given) {
  const { contents } = await readPlays(given);
  return importFile(await compare(await inspect(contents, rulesOf), rulesOf), 'plays', new Map());
}

/** A past play as its stored log replays, with its stored summary. */
export async function storedPlay(id: string) {
  const [[stored], opened] = await Promise.all([readMatches([id]), openMatch(id, rulesOf)]);
  if (!stored || !opened.ok) throw new Error(`The play ${id} doesn’t open.`);
  return { summary: stored.summary, ...(opened.value.match.state as PastState) };
}
