import { signal, type Signal } from '@preact/signals';
import { collectionOf } from '../records/collection';
import { appendLog, readLog } from '../storage/logs';
import { enqueue, unsavedWrites, type Write } from '../storage/queue';
import { changed, changedInMemory, logChanged } from '../storage/revisions';
import { newId, type Row, type StoredMatch } from '../storage/rows';
import type { Match } from './match';
import { summaryOf } from './summary';

/** The matches that other phones add to. They stay in memory, and every screen gets the same one. */
export const sharedMatches = new Set<LiveMatch>();

/** The match with this id, if it has entries that are not on disk yet. It stays in memory until they are. */
export function unsavedMatch(id: string): LiveMatch | undefined {
  return unsavedWrites.filter((write) => write instanceof LiveMatch).find((live) => live.id.peek() === id);
}

/** Samples share a prefix, so that a new one can erase the last without a search. */
export function samplePrefix(game: string): string {
  return `sample-${game}-`;
}

export function newMatchId(game: string, sample: boolean): string {
  return (sample ? samplePrefix(game) : '') + newId();
}

/** A match in memory that is saved as it is played, and follows what other tabs add to it. */
export class LiveMatch implements Write {
  /** Changes when a write conflict turns this match into a copy. */
  readonly id: Signal<string>;
  copied = false;
  /** Its changes to records that are not on disk yet. They are stored with the entries that they come from. */
  rows: readonly Row[] = [];
  /** Resolves once the records that its rules read are in memory. */
  readonly ready: Promise<unknown>;

  constructor(
    readonly match: Match,
    id: string,
    readonly sample: boolean,
  ) {
    const { rules, state } = match;
    this.id = signal(id);
    match.onEntry = () => this.save();
    match.historyOf = (kind) => collectionOf(rules.id, kind).history;
    this.ready = Promise.all((rules.reads?.(state) ?? []).map(({ kind }) => collectionOf(rules.id, kind).load()));
    // An earlier release may have added entries in another tab, without their changes.
    this.addChanges();
  }

  snapshot(): StoredMatch {
    return { summary: summaryOf(this.match, this.id.peek(), this.sample), entries: this.match.entries };
  }

  save(): void {
    this.addChanges();
    enqueue(this);
  }

  /** Picks up what another tab has added. With entries of its own unsaved, the write finds the conflict instead. */
  async catchUp(): Promise<void> {
    const head = this.match.entries.length;
    const stored = await readLog(this.id.peek(), head).catch(() => undefined);
    const untouched = this.match.entries.length === head && !unsavedWrites.includes(this) && !sharedMatches.has(this);
    if (untouched && stored?.entries.length) this.match.follow(stored.entries);
  }

  async run(): Promise<void> {
    const { rows } = this;
    if (!(await appendLog(this.snapshot(), rows))) {
      this.copied = true;
      this.id.value = newMatchId(this.match.rules.id, this.sample);
      return this.run();
    }
    this.rows = this.rows.slice(rows.length);
    if (rows.length > 0) changed();
    else logChanged();
  }

  /** Gives the game's records those of the match's changes that they lack. */
  private addChanges(): void {
    for (const [kind, drafts] of this.sample ? [] : this.match.changes()) {
      const collection = collectionOf(this.match.rules.id, kind);
      collection.whenLoaded(() => {
        const added = drafts.flatMap((draft) => collection.history.append(draft) ?? []);
        if (added.length === 0) return;
        this.rows = [...this.rows, ...added.map((change) => collection.rowOf(change))];
        enqueue(this);
        changedInMemory();
      });
    }
  }
}
