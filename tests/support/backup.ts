import { IDBFactory } from 'fake-indexeddb';
import { rulesOf } from '../../src/games/registry';
import { filesOf } from '../../src/backup/file-format';
import { backUp } from '../../src/backup/gather';
import * as importing from '../../src/backup/import';
import { inspect } from '../../src/backup/inspect';
import { readFile } from '../../src/backup/read-file';
import { disconnect } from '../../src/storage/database';
import { saved } from '../../src/storage/queue';
import { tally } from './tally';
import { lastImport, undoneContents } from '../../src/backup/receipt';
import { canUndo, planUndo, undoImport } from '../../src/backup/undo-import';
import type { Identities } from '../../src/backup/who-is-who';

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
  return (contents ? filesOf(contents, 0) : (await backUp(0, anyRules)).files)[0]!.text();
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

export async function preview(text: string, identities: Identities = new Map()) {
  return (await importing.compare(await inspected(text), anyRules)).plan(identities);
}

/** Imports a file as the screen does. */
export async function importFile(text: string, identities: Identities = new Map(), progress?: any) {
  const comparison = await importing.compare(await inspected(text), anyRules);
  return importing.importFile(comparison, 'file.json', identities, progress);
}

/** Undoes the last import as the screen does, if it can be undone. It returns what the player was shown first. */
export async function undoLastImport() {
  const undoing = await planUndo((await lastImport())!, anyRules);
  if (canUndo(undoing)) await undoImport(undoing);
  return undoing;
}

export async function redoLastImport() {
  const comparison = await importing.compare(await inspect((await undoneContents())!, anyRules), anyRules);
  return importing.importFile(comparison, 'file.json', new Map());
}

/** Shows a file that has nothing new, as the screen does. */
export async function lookAt(text: string) {
  await importing.takeChanges(await importing.compare(await inspected(text), anyRules));
}
