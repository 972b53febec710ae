import type { Assignment } from '../../machines/kit/field';
import { canonical, sameJson } from '../../machines/kit/json';
import { at } from '../../machines/kit/lists';
import type { Change, RecordKind } from '../../machines/kit/records';
import { Fold, type Question } from './fold';
import { upTo } from './order';

/** A change before it is known which others it follows. */
export type Draft = Omit<Change, 'seen'>;

/** What names a new change. */
export type Stamp = Pick<Change, 'id' | 'at' | 'copy'>;

function unique(ids: readonly string[]): string[] {
  return [...new Set(ids)].toSorted();
}

/**
 * Phones that each made a change from the same entry of a match may have seen different changes before it, and together
 * they have seen both. Should the two differ otherwise, every phone keeps the same one. An assignment sorts
 * before its copy without a value, so a file that leaves a replaced value out doesn't erase it here.
 */
function union(one: Change, other: Change): Change {
  const [first, second] = [canonical({ ...one, seen: [] }), canonical({ ...other, seen: [] })];
  return { ...(first <= second ? one : other), seen: unique([...one.seen, ...other.seen]) };
}

/** Every change that a phone or a file has for the records of one kind. It knows nothing of storage. */
export class History {
  readonly changes = new Map<string, Change>();
  /** By record, the changes that no other change to it has seen, and the ids of those that one has. */
  private readonly ends = new Map<string, { latest: Set<string>; seen: Set<string> }>();
  private folded: { kind: RecordKind; fold: Fold<unknown> } | undefined;

  constructor(changes: Iterable<Change> = []) {
    for (const change of changes) this.add(change);
  }

  /** Merging is only this. It returns the change as it must now be stored, or undefined if it was here already. */
  add(incoming: Change): Change | undefined {
    const present = this.changes.get(incoming.id);
    if (present && sameJson(present, incoming)) return undefined;
    const change = present ? union(present, incoming) : incoming;
    if (present && sameJson(present, change)) return undefined;
    this.changes.set(change.id, change);
    this.folded = undefined;
    for (const record of change.records) {
      const ends = this.ends.get(record) ?? { latest: new Set(), seen: new Set() };
      this.ends.set(record, ends);
      if (!ends.seen.has(change.id)) ends.latest.add(change.id);
      for (const id of change.seen) if (ends.seen.add(id)) ends.latest.delete(id);
    }
    return change;
  }

  /** Whether any change concerns a record. */
  concerns(record: string): boolean {
    return this.ends.has(record);
  }

  /** Adds a change after all that its records have, unless it is here already. */
  append(draft: Draft, replaces: readonly string[] = []): Change | undefined {
    if (this.changes.has(draft.id)) return undefined;
    const latest = draft.records.flatMap((record) => this.latestOf(record));
    // A Redo has seen every phone's Undo of its step.
    const undone = this.changes.get(draft.withdraws ?? '')?.withdraws;
    const undos = undone
      ? [...this.changes.values()].flatMap(({ id, withdraws }) => (withdraws === undone ? id : []))
      : [];
    return this.add({
      ...draft,
      seen: unique([...latest, ...replaces, ...undos, ...(draft.withdraws ? [draft.withdraws] : [])]),
    });
  }

  fold<T>(kind: RecordKind<T>): Fold<T> {
    if (this.folded?.kind !== kind) {
      const fold = new Fold(this.changes, kind);
      if (!kind.effects) this.askWhereUnsound(fold, kind);
      this.folded = { kind, fold };
    }
    return this.folded.fold as Fold<T>;
  }

  /** The assignments that give a record a new value, or with undefined delete it. */
  assignmentsTo<T>(kind: RecordKind<T>, record: string, value: T | undefined, seed: string): Assignment[] {
    const fold = this.fold(kind);
    const shown = fold.values.get(record);
    const fields = (of: T | undefined): unknown => of && (kind.effects ? kind.effects.fieldsOf(of, shown, seed) : of);
    const isWhole = fold.questions.some((each) => each.record === record && 'path' in each && each.path.length === 0);
    return fold.root(record).assignmentsTo(fields(value), isWhole ? undefined : fields(shown));
  }

  /** Adds a player's edit, unless it changes nothing. */
  edit<T>(kind: RecordKind<T>, record: string, value: T | undefined, stamp: Stamp): Change | undefined {
    return this.assign(kind, record, this.assignmentsTo(kind, record, value, stamp.id), stamp);
  }

  /** Adds a player's answer, which is a place among the question's options. */
  answer<T>(kind: RecordKind<T>, question: Question, option: number, stamp: Stamp): Change | undefined {
    if ('options' in question) return this.assign(kind, question.record, at(question.options, option).set, stamp);
    const { id, records, match, step } = at(question.changes, option);
    return this.append({ ...stamp, records, match, step, prefers: id }, question.seen);
  }

  assign<T>(
    kind: RecordKind<T>,
    record: string,
    set: readonly Assignment[],
    stamp: Stamp,
    seen: readonly string[] = [],
  ): Change | undefined {
    if (set.length === 0) return undefined;
    return this.append({ ...stamp, records: [record], set: [...set] }, [
      ...this.fold(kind).replacedBy(record, set),
      ...seen,
    ]);
  }

  private latestOf(record: string): string[] {
    return [...(this.ends.get(record)?.latest ?? [])].toSorted();
  }

  /**
   * Two sound edits can make an unsound record together, as when one phone deletes a game's counter and another uses it in
   * a formula. The record is then shown as one phone had it, and the player is asked which to keep.
   */
  private askWhereUnsound<T>(fold: Fold<T>, kind: RecordKind<T>): void {
    const isSound = (value: T | undefined): value is T => value !== undefined && kind.isSound?.(value) !== false;
    for (const record of this.ends.keys()) {
      const root = fold.root(record);
      if (!root.exists || isSound(fold.values.get(record))) continue;
      const values = this.latestOf(record).flatMap((id) => {
        const value = new Fold(upTo(this.changes, id), kind).values.get(record);
        return isSound(value) ? [value] : [];
      });
      if (values[0] === undefined) continue;
      fold.values.set(record, values[0]);
      const options = values.map((value) => ({ value, set: root.assignmentsTo(value) }));
      const others = fold.questions.filter((question) => question.record !== record);
      fold.questions.splice(0, Infinity, ...others, { record, path: [], options });
    }
  }
}
