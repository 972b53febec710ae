import type { Change, RecordKind } from '../../machines/kit/records';
import { changed, changedInMemory } from '../storage/revisions';
import { newId } from '../storage/rows';
import { writeRows } from '../storage/values';
import { collectionOf, type Collection } from './collection';
import type { Fold, Question } from './fold';
import type { History, Stamp } from './history';

/** One of a game's kinds of record. An edit shows at once, joins the write queue, and never throws. */
export class Records<T> {
  private readonly collection: Collection;

  constructor(
    readonly game: string,
    readonly name: string,
    readonly kind: RecordKind<T>,
  ) {
    this.collection = collectionOf(game, name);
  }

  async load(): Promise<Fold<T>> {
    return (await this.collection.load()).fold(this.kind);
  }

  /** What is in memory now. Undefined until it has first been read. */
  peek(): Fold<T> | undefined {
    return this.collection.isReady ? this.collection.history.fold(this.kind) : undefined;
  }

  /** Every record that fits the schema, by id. The changes of one that doesn't stay in the store. */
  async all(): Promise<ReadonlyMap<string, T>> {
    return (await this.load()).values;
  }

  async get(id: string): Promise<T | undefined> {
    return (await this.all()).get(id);
  }

  put(id: string, value: T): void {
    this.update(id, () => value);
  }

  /** Edits only the fields that `change` changes. If it gives undefined, the record is deleted. */
  update(id: string, change: (value: T | undefined) => T | undefined): void {
    this.write((history, stamp) => history.edit(this.kind, id, change(history.fold(this.kind).values.get(id)), stamp));
  }

  remove(id: string): void {
    this.update(id, () => undefined);
  }

  /** Brings a deleted record back as it was, by withdrawing each change that deleted it. */
  restore(id: string): void {
    this.collection.whenLoaded(() => {
      const fold = this.collection.history.fold(this.kind);
      for (const withdraws of fold.root(id).exists ? [] : fold.replacedBy(id, [{ path: [] }]))
        this.write((history, stamp) => history.append({ ...stamp, records: [id], withdraws }));
    });
  }

  /** It returns what takes the answer back. */
  answer(question: Question, option: number): () => void {
    let answer: Change | undefined;
    this.write((history, stamp) => (answer = history.answer(this.kind, question, option, stamp)));
    return () =>
      this.write(
        (history, stamp) => answer && history.append({ ...stamp, records: answer.records, withdraws: answer.id }),
      );
  }

  private write(make: (history: History, stamp: Stamp) => Change | undefined): void {
    const { collection } = this;
    collection.whenLoaded(() => {
      const change = make(collection.history, { id: newId(), at: Date.now() });
      if (!change) return;
      writeRows([collection.rowOf(change)], changed);
      changedInMemory();
    });
  }
}

export function records<T>(game: string, name: string, kind: RecordKind<T>): Records<T> {
  return new Records(game, name, kind);
}
