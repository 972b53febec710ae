import { IDBFactory } from 'fake-indexeddb';
import { rulesOf } from '../../src/games/registry';
import { filesOf } from '../../src/match/backup/file-format';
import { everything } from '../../src/match/backup/gather';
import { inspect } from '../../src/match/backup/inspect';
import { merge } from '../../src/match/backup/merge';
import { readFile } from '../../src/match/backup/read-file';
import { disconnect } from '../../src/storage/database';
import { saved } from '../../src/storage/queue';
import { tally } from './tally';

export const anyRules = async (game: string) => (game === 'tally' ? tally : rulesOf(game));

/** Moves to another phone's database, by default an empty one, and returns the one that was in use. */
export async function switchPhone(to: IDBFactory = new IDBFactory()) {
  await saved();
  const from = globalThis.indexedDB;
  disconnect();
  globalThis.indexedDB = to;
  return from;
}

export async function backupText(contents?: any) {
  return filesOf(contents ?? (await everything()), 0)[0]!.text();
}

export async function inspected(source: string | Uint8Array) {
  const contents = readFile(source);
  if (!contents.ok) throw new Error(contents.error);
  return inspect(contents.value, anyRules);
}

/** Imports a file as the screen does. */
export async function importFile(source: string | Uint8Array) {
  return merge(await inspected(source));
}
