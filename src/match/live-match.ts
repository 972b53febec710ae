import { signal, type Signal } from '@preact/signals';
import { changed, logChanged } from '../storage/changes';
import { settled } from '../storage/history';
import { appendLog, readLog, type StoredMatch } from '../storage/logs';
import { enqueue } from '../storage/queue';
import { showUnsaved, unsavedChanges } from '../storage/records';
import { newId, type StoredRecord } from '../storage/rows';
import type { Match } from './match';
import { settlementOf, summaryOf } from './summary';

/** The matches with entries that are not on disk yet. They stay in memory until they are. */
export const unsavedMatches = new Set<LiveMatch>();

/** The matches that other phones add to. They stay in memory, and every screen gets the same one. */
export const sharedMatches = new Set<LiveMatch>();

/** Samples share a prefix, so that a new one can erase the last without a search. */
export function samplePrefix(game: string): string {
  return `sample-${game}-`;
}

export function newMatchId(game: string, sample: boolean): string {
  return (sample ? samplePrefix(game) : '') + newId();
}

/** A match in memory that is saved as it is played, and follows what other tabs add to it. */
export class LiveMatch {
  /** Changes when a write conflict turns this match into a copy. */
  readonly id: Signal<string>;
  copied = false;
  /** Whether its next write may change its game's records: it is settled now, or was when last saved. */
  private settles: boolean;

  constructor(
    readonly match: Match,
    id: string,
    readonly sample: boolean,
  ) {
    this.id = signal(id);
    this.settles = this.isSettled();
    match.onEntry = () => this.save();
  }

  snapshot(): StoredMatch {
    return { summary: summaryOf(this.match, this.id.peek(), this.sample), entries: this.match.entries };
  }

  save(): void {
    unsavedMatches.add(this);
    this.settles ||= this.isSettled();
    if (this.settles) {
      unsavedChanges.add(this.unsavedChange);
      showUnsaved();
    }
    enqueue(this.write);
  }

  /** Picks up what another tab has added. With entries of its own unsaved, the write finds the conflict instead. */
  async catchUp(): Promise<void> {
    const head = this.match.entries.length;
    const stored = await readLog(this.id.peek(), head).catch(() => undefined);
    const untouched = this.match.entries.length === head && !unsavedMatches.has(this) && !sharedMatches.has(this);
    if (untouched && stored?.entries.length) this.match.follow(stored.entries);
  }

  private isSettled(): boolean {
    return !this.sample && (this.match.rules.settles?.(this.match.state) ?? false);
  }

  private readonly unsavedChange = (rows: ReadonlyMap<string, StoredRecord>): StoredRecord[] =>
    settled([...rows.values()], settlementOf(this.match));

  private readonly write = async (): Promise<void> => {
    const snapshot = this.snapshot();
    const outcome = await appendLog(snapshot, settlementOf(this.match));
    if (outcome === 'conflict') {
      this.copied = true;
      this.id.value = newMatchId(this.match.rules.id, this.sample);
      return this.write();
    }
    if (snapshot.summary.head === this.match.entries.length) {
      unsavedMatches.delete(this);
      unsavedChanges.delete(this.unsavedChange);
      this.settles = snapshot.summary.settled;
    }
    if (outcome === 'settled') changed();
    else logChanged();
  };
}
