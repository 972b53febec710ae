import * as v from 'valibot';
import { Change } from '../../machines/kit/records';
import { enqueue, readNow } from '../storage/queue';
import { staleCount } from '../storage/revisions';
import { CHANGE, changeKind, changeRow, staysOnDevice, type Row } from '../storage/rows';
import { withUnsavedRows } from '../storage/unsaved';
import { readRows } from '../storage/values';
import { History } from './history';

let upgrade: { readonly at: number; readonly done: Promise<void> } | undefined;

async function upgradeIfNeeded(): Promise<void> {
  const keys = await readNow((db) => db.getAllKeys('records', IDBKeyRange.upperBound([CHANGE])));
  const rows = withUnsavedRows(keys.map(([game, kind, id]) => ({ game, kind, id, updatedAt: 0, value: null })));
  if (rows.every((row) => row.game === CHANGE || staysOnDevice(row))) return;
  await (await import('../upgrade/database')).upgradeDatabase();
}

/** Resolves once any rows of an earlier release have been converted. The new rows may still be in the write queue. */
export function upgraded(): Promise<void> {
  if (upgrade?.at !== staleCount) {
    const done = (upgrade?.done.catch(() => undefined) ?? Promise.resolve()).then(upgradeIfNeeded);
    done.catch(() => upgrade?.done === done && (upgrade = undefined));
    upgrade = { at: staleCount, done };
  }
  return upgrade.done;
}

export function changesIn(rows: readonly Row[]): Change[] {
  return rows.flatMap(({ value }) => (v.is(Change, value) ? value : []));
}

/** This phone's changes to one of a game's kinds of record. They are kept in memory once they have been read. */
export class Collection {
  history = new History();
  /** False until the first attempt to read it has ended. */
  isReady = false;
  private readAt: number | undefined;
  private reading: Promise<void> | undefined;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly game: string,
    private readonly kind: string,
  ) {}

  get isStale(): boolean {
    return this.readAt !== staleCount;
  }

  /** Brings it up to date with the database. If that can't be read, what is in memory stays. */
  async load(): Promise<History> {
    if (this.isStale) await (this.reading ??= this.read());
    return this.history;
  }

  /** Runs work that adds changes. That is at once, unless they must first be read, and then the write queue waits too. */
  whenLoaded(work: () => void): void {
    if (!this.isStale && !this.reading) return work();
    this.waiting.push(work);
    const loaded = this.load();
    enqueue({ run: () => loaded });
  }

  /** Takes in a change that has just been stored. A read that is under way may have missed it. */
  merge(change: Change): void {
    if (this.reading) this.waiting.push(() => this.history.add(change));
    else this.history.add(change);
  }

  rowOf(change: Change): Row {
    return changeRow(this.game, this.kind, change);
  }

  private async read(): Promise<void> {
    const at = staleCount;
    const rows = await upgraded()
      .then(() => readRows(CHANGE, changeKind(this.game, this.kind)))
      .catch(() => undefined);
    if (rows) [this.history, this.readAt] = [new History(changesIn(rows)), at];
    [this.reading, this.isReady] = [undefined, true];
    for (const work of this.waiting.splice(0)) work();
  }
}

const collections = new Map<string, Collection>();

export function collectionOf(game: string, kind: string): Collection {
  const key = changeKind(game, kind);
  const collection = collections.get(key) ?? new Collection(game, kind);
  collections.set(key, collection);
  return collection;
}
