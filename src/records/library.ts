import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import { at } from '../../machines/kit/lists';
import { Change, type RecordKind } from '../../machines/kit/records';
import { CHANGE, changeKind, changeRow, type Row, type RowKey } from '../storage/rows';
import { History } from './history';

/** A record as a file holds it. Its `value` and `updatedAt` are for other programs, as the app reads only its changes. */
export const FileRecord = v.object({
  game: Name,
  kind: Name,
  id: Name,
  updatedAt: v.optional(v.number()),
  value: v.optional(v.unknown()),
  changes: v.array(Change),
});
export type FileRecord = v.InferOutput<typeof FileRecord>;

export type KindOf = (game: string, kind: string) => RecordKind;

interface Section {
  readonly game: string;
  readonly kind: string;
  readonly history: History;
}

/** The changes of every game and kind, as a file or a whole phone has them. It knows nothing of storage. */
export class Library {
  private readonly kinds = new Map<string, Section>();

  static ofRows(rows: readonly Row[]): Library {
    const library = new Library();
    for (const { game, kind, value } of rows) {
      const [owner, name] = v.parse(v.fallback(v.array(v.string()), []), game === CHANGE && JSON.parse(kind));
      if (owner && name && v.is(Change, value)) library.historyOf(owner, name).add(value);
    }
    return library;
  }

  static of(records: readonly FileRecord[]): Library {
    const library = new Library();
    library.merge(records);
    return library;
  }

  /** A library that holds these histories themselves, and not copies. */
  static over(sections: readonly Section[]): Library {
    const library = new Library();
    for (const section of sections) library.kinds.set(changeKind(section.game, section.kind), section);
    return library;
  }

  all(): Section[] {
    return [...this.kinds.values()];
  }

  historyOf(game: string, kind: string): History {
    const section = this.kinds.get(changeKind(game, kind)) ?? { game, kind, history: new History() };
    this.kinds.set(changeKind(game, kind), section);
    return section.history;
  }

  merge(records: readonly FileRecord[]): void {
    for (const { game, kind, changes } of records) for (const change of changes) this.historyOf(game, kind).add(change);
  }

  copy(): Library {
    return Library.ofRows(this.rows());
  }

  /** The rows of its changes, or of those that `other` doesn't have just as they are here. */
  rows(other?: Library): Row[] {
    return this.all().flatMap(({ game, kind, history }) => {
      const known = other?.historyOf(game, kind).changes;
      return [...history.changes.values()].flatMap((change) =>
        known?.get(change.id) === change ? [] : changeRow(game, kind, change),
      );
    });
  }

  /**
   * The wanted records and those that they depend on, with their values where their kinds are given. A deleted one has a null value. A change that
   * concerns several is listed under the first.
   */
  records(kindOf?: KindOf, isWanted: (record: RowKey & { value: unknown }) => unknown = () => true): FileRecord[] {
    return this.all().flatMap(({ game, kind, history }) => {
      const values = kindOf && history.fold(kindOf(game, kind)).values;
      const changes = [...history.changes.values()];
      const edited = new Set(changes.flatMap(({ set, records }) => (set ? at(records, 0) : [])));
      const all = [...edited].map((id) => ({
        game,
        kind,
        id,
        updatedAt: 0,
        value: values && (values.get(id) ?? null),
      }));
      const ids = new Set(all.filter(isWanted).map(({ id }) => id));
      const effects = kindOf?.(game, kind).effects;
      const links = effects ? changes.filter((change) => effects.links(change)) : [];
      for (const id of ids)
        for (const { records } of links) if (records.includes(id)) records.forEach((each) => ids.add(each));
      const wanted = new Map(
        all.filter(({ id }) => ids.has(id)).map((record) => [record.id, { ...record, changes: [] as Change[] }]),
      );
      for (const change of changes) {
        const records = change.records.flatMap((id) => wanted.get(id) ?? []);
        records[0]?.changes.push(change);
        for (const record of records) record.updatedAt = Math.max(record.updatedAt, change.at);
      }
      return [...wanted.values()];
    });
  }
}
