// Reads and adds to every kind of record at once, through the changes that the screens have in memory.
import * as v from 'valibot';
import type { Change } from '../../machines/kit/records';
import { readChangeKinds } from '../storage/bulk';
import { BULK_TIMEOUT, transact } from '../storage/database';
import { changed } from '../storage/revisions';
import { putRows } from '../storage/values';
import { collectionOf, upgraded } from './collection';
import { History } from './history';
import { Library } from './library';

/** It shares each kind's history, and so its fold, with the screens. It mustn't be added to. */
export async function loadedLibrary(): Promise<Library> {
  await upgraded();
  const kinds = (await readChangeKinds()).map((kind) => v.parse(v.tuple([v.string(), v.string()]), JSON.parse(kind)));
  const sections = kinds.map(async ([game, kind]) => {
    const collection = collectionOf(game, kind);
    const history = await collection.load();
    // A screen can make do with what is in memory, but a merge must not take unread changes for missing ones.
    if (collection.isStale) throw new Error('The records could not be read');
    return { game, kind, history };
  });
  return Library.over(await Promise.all(sections));
}

/** Stores changes all together or not at all. Unlike a queued write, it can fail. */
export async function addChanges(changes: readonly { game: string; kind: string; change: Change }[]): Promise<void> {
  const rows = changes.map(({ game, kind, change }) => {
    const collection = collectionOf(game, kind);
    const present = collection.history.changes.get(change.id);
    return collection.rowOf((present && new History([present]).add(change)) ?? present ?? change);
  });
  await transact((tx) => putRows(tx, rows), BULK_TIMEOUT);
  for (const { game, kind, change } of changes) collectionOf(game, kind).merge(change);
  changed();
}
