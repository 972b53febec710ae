// All that a phone or a relay holds of one club: its roster and its feeds. Only their heads are kept in memory.
import { clientOf, emptyHead, headAfter, runIn, signItem, verifiedHead, type Head, type Run } from './feed';
import type { Roster, Statement } from './roster';
import type { Signer } from './signing';
import { TaskQueue } from './task-queue';

/** By Yjs client id, how many items of each feed a journal has. */
export type StateVector = ReadonlyMap<number, number>;

/** Each write is on disk when it resolves. One that rejects has stored nothing. */
export interface JournalStore {
  /** Items in order. It stops once it has `bytes` or more. */
  read(writer: string, from: number, bytes: number): Promise<Uint8Array[]>;
  /** Stores the items with the head that follows them. It never overwrites an item. */
  append(run: Run, head: Head): Promise<void>;
  saveRoster(statements: readonly Statement[]): Promise<void>;
}

export class Journal {
  private readonly listeners = new Set<(changed: 'roster' | 'feeds') => void>();
  private readonly queue = new TaskQueue();

  /** `heads` is by writer. */
  constructor(
    private readonly store: JournalStore,
    public roster: Roster,
    readonly heads = new Map<string, Head>(),
  ) {}

  get stateVector(): StateVector {
    return new Map([...this.heads].map(([writer, { length }]) => [clientOf(writer), length]));
  }

  /** The listener is called once a change is on disk. It returns the way to stop. */
  onChange(listener: (changed: 'roster' | 'feeds') => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async read(writer: string, from: number, bytes: number): Promise<Run> {
    return { writer, from, items: await this.store.read(writer, from, bytes) };
  }

  addStatements(statements: readonly Statement[]): Promise<void> {
    return this.queue.run(async () => {
      const roster = this.roster.with(statements);
      if (roster.statements.length === this.roster.statements.length) return;
      await this.store.saveRoster(roster.statements);
      this.roster = roster;
      for (const listener of this.listeners) listener('roster');
    });
  }

  /** Takes the new items of a Yjs update, if their writer signed them. Nothing else in an update has any effect. */
  applyUpdate(update: Uint8Array): Promise<void> {
    return this.queue.run(async () => {
      const run = runIn(update, this.roster.everyone);
      const head = run && this.headOf(run.writer);
      if (!run || !head || run.from > head.length) return;
      const items = run.items.slice(head.length - run.from);
      const next = verifiedHead(run.writer, head, items);
      if (next) await this.save({ ...run, from: head.length, items }, next);
    });
  }

  /** Adds an item to this phone's feed. It is stored before it is sent, so no place in a feed is ever signed twice. */
  append(signer: Signer, body: Uint8Array): Promise<number> {
    return this.queue.run(async () => {
      const head = this.headOf(signer.key);
      const items = [signItem(signer, head, body)];
      await this.save({ writer: signer.key, from: head.length, items }, headAfter(head, items));
      return head.length;
    });
  }

  private headOf(writer: string): Head {
    return this.heads.get(writer) ?? emptyHead(this.roster.id, writer);
  }

  private async save(run: Run, head: Head): Promise<void> {
    await this.store.append(run, head);
    this.heads.set(run.writer, head);
    for (const listener of this.listeners) listener('feeds');
  }
}
