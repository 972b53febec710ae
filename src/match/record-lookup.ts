import type { RecordKind } from '../../machines/kit/records';
import { History } from '../records/history';
import type { Match } from './match';

/** Finds the records that a match's rules read. */
export class RecordLookup {
  /** The histories that had to be made for the last lookup, and what they were made from. */
  private made: { from: readonly unknown[]; histories: Map<boolean, History> } | undefined;

  constructor(private readonly match: Pick<Match, 'rules' | 'state' | 'entries' | 'changes' | 'historyOf'>) {}

  /**
   * Usually it is this phone's record as it is. A guest's taps that the host has yet to take are added to a copy of it,
   * and a record that this phone lacks starts from the value that the match began with.
   */
  find(name: string, id: string): unknown {
    const { match } = this;
    const kind = match.rules.records[name];
    if (!kind) return undefined;
    const stored = match.historyOf(name);
    const fold = stored.fold(kind);
    const drafts = match.changes().get(name) ?? [];
    const isStored = fold.values.has(id);
    if (isStored && drafts.every((draft) => stored.changes.has(draft.id))) return fold.values.get(id);

    const from = [fold, match.entries.length];
    if (!this.made?.from.every((each, place) => each === from[place])) this.made = { from, histories: new Map() };
    const history =
      this.made.histories.get(isStored) ?? (isStored ? new History(stored.changes.values()) : this.asBegun(name, kind));
    this.made.histories.set(isStored, history);
    for (const draft of drafts) history.append(draft);
    return history.fold(kind).values.get(id);
  }

  private asBegun(name: string, kind: RecordKind): History {
    const history = new History();
    for (const { kind: its, id, value } of this.match.rules.reads?.(this.match.state) ?? []) {
      if (its === name) history.edit(kind, id, value, { id, at: 0 });
    }
    return history;
  }
}
