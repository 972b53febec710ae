import { IDBFactory } from 'fake-indexeddb';
import { rulesOf } from '../../src/games/registry';
import { filesOf } from '../../src/match/backup/file-format';
import { backUp } from '../../src/match/backup/gather';
import * as importing from '../../src/match/backup/import';
import { inspect } from '../../src/match/backup/inspect';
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

/** Empty phones. Each is a function that does some work on that phone. */
export function phones() {
  return [1, 2, 3].map(() => {
    const database = new IDBFactory();
    return async <T>(work: () => T | Promise<T>) => {
      await switchPhone(database);
      return work();
    };
  }) as [Phone, Phone, Phone];
}
export type Phone = <T>(work: () => T | Promise<T>) => Promise<T>;

export async function backupText(contents?: any) {
  return (contents ? filesOf(contents, 0) : (await backUp(0)).files)[0]!.text();
}

/** What a backup made now would hold. */
export async function everything(): Promise<{ matches: any[]; records: any[] }> {
  const { matches, records } = JSON.parse(await backupText());
  return { matches, records };
}

export async function inspected(text: string) {
  const contents = readFile(text);
  if (!contents.ok) throw new Error(contents.error);
  return inspect(contents.value, anyRules);
}

export async function preview(text: string, answers: Partial<importing.Answers> = {}) {
  return (await importing.compare(await inspected(text))).plan({ ...importing.NO_ANSWERS, ...answers });
}

/** Imports a file as the screen does. */
export async function importFile(text: string, answers: Partial<importing.Answers> = {}, progress?: any) {
  const comparison = await importing.compare(await inspected(text));
  return importing.importFile(comparison, 'file.json', { ...importing.NO_ANSWERS, ...answers }, progress);
}
