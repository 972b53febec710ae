import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { at } from '../../machines/kit/lists';
import { changed } from '../storage/changes';
import { newId } from '../storage/ids';
import { appendLog, readLog, type Settle, type StoredMatch } from '../storage/logs';
import { enqueue } from '../storage/queue';
import type { Match } from './match';

/** The matches with entries that are not on disk yet. They stay in memory until they are. */
export const unsavedMatches = new Set<KeptMatch>();

/** Samples share a prefix, so that a new one can erase the last without a search. */
export function samplePrefix(game: string): string {
  return `sample-${game}-`;
}

export function newMatchId(game: string, sample: boolean): string {
  return (sample ? samplePrefix(game) : '') + newId();
}

/** Keeps a match in step with its stored log. */
export class KeptMatch {
  /** Changes when a write conflict turns this match into a copy. */
  readonly id: Signal<string>;
  copied = false;

  constructor(
    readonly match: Match,
    id: string,
    readonly sample: boolean,
  ) {
    this.id = signal(id);
    match.onEntry = () => this.save();
  }

  snapshot(): StoredMatch {
    const { rules, entries, state } = this.match;
    const { status, seats } = rules.standing(state);
    const summary = {
      id: this.id.peek(),
      game: rules.id,
      status,
      sample: this.sample,
      startedAt: at(entries, 0).at,
      updatedAt: at(entries, entries.length - 1).at,
      seats: [...seats],
      head: entries.length,
      settled: !this.sample && (rules.settles?.(state) ?? false),
    };
    return { summary, entries };
  }

  save(): void {
    unsavedMatches.add(this);
    enqueue(this.write);
  }

  /** Picks up what another tab has added. With entries of its own unsaved, the write finds the conflict instead. */
  async catchUp(): Promise<void> {
    const head = this.match.entries.length;
    const stored = await readLog(this.id.peek(), head).catch(() => undefined);
    const untouched = this.match.entries.length === head && !unsavedMatches.has(this);
    if (untouched && stored?.entries.length) this.match.follow(stored.entries);
  }

  private readonly write = async (): Promise<void> => {
    const snapshot = this.snapshot();
    if ((await appendLog(snapshot, this.settler())) === 'conflict') {
      this.copied = true;
      this.id.value = newMatchId(this.match.rules.id, this.sample);
      return this.write();
    }
    if (snapshot.summary.head === this.match.entries.length) unsavedMatches.delete(this);
    changed();
  };

  private settler(): Settle {
    const { rules, state, key } = this.match;
    return (records) => {
      const readable = records.flatMap((record) => {
        const schema = rules.records[record.kind];
        const parsed = schema && v.safeParse(schema, record.value);
        return parsed?.success ? [{ ...record, value: parsed.output }] : [];
      });
      try {
        return rules.settle?.(state, readable, key) ?? [];
      } catch (error) {
        // A fault in the rules must not hold up the log. The records stay as they are, and the next entry tries again.
        console.error(error);
        return [];
      }
    };
  }
}
