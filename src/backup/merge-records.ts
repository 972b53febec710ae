import { sameJson } from '../../machines/kit/json';
import type { Fold } from '../records/fold';
import type { KindOf, Library } from '../records/library';
import { APP, changeKind, type RowKey } from '../storage/rows';
import type { Inspected } from './inspect';

/**
 * `replaced`: it becomes as the file has it. `combined`: it takes in the file's changes beside its own. `older`: the file
 * has nothing that changes it. `unsound`: the file's is damaged, so this phone's stays.
 */
export type RecordOutcome = 'added' | 'replaced' | 'removed' | 'combined' | 'known' | 'older' | 'unsound';

export interface MergedRecord extends RowKey {
  readonly outcome: RecordOutcome;
  /** The value to name it by, from a copy that isn't deleted. */
  readonly value: unknown;
  /** How many more open questions it has afterwards. */
  readonly asks: number;
}

export function foldIn(library: Library, { game, kind }: Omit<RowKey, 'id'>, kindOf: KindOf): Fold<unknown> {
  return library.historyOf(game, kind).fold(kindOf(game, kind));
}

/** Whether a record exists, but doesn't fit its schema. */
function isUnsound(fold: Fold<unknown>, id: string): boolean {
  return fold.root(id).exists && !fold.values.has(id);
}

/** The names last typed at setup are each phone's own. */
const isSeating = ({ game, kind }: RowKey): boolean => game === APP && kind === 'seating';

/** The union of this phone's changes and a file's, with those that the file's matches make. */
export function merged(ours: Library, { library, matches }: Inspected, kindOf: KindOf): Library {
  const staysAsItIs = (record: RowKey): boolean =>
    foldIn(ours, record, kindOf).values.has(record.id) &&
    (isSeating(record) || isUnsound(foldIn(library, record, kindOf), record.id));
  const all = ours.copy();
  all.merge(library.records().filter((record) => !staysAsItIs(record)));
  for (const { summary, changes = [] } of matches) {
    for (const [kind, drafts] of changes) for (const draft of drafts) all.historyOf(summary.game, kind).append(draft);
  }
  return all;
}

/** What becomes of each record that the file has, or that its matches change. `all` is what `merged` gave. */
export function outcomes(ours: Library, theirs: Library, all: Library, kindOf: KindOf): MergedRecord[] {
  const kinds = new Map(
    [...all.all(), ...ours.all()].map(({ game, kind }) => [changeKind(game, kind), { game, kind }]),
  );
  return [...kinds.values()].flatMap(({ game, kind }) => {
    const foldOf = (library: Library): Fold<unknown> => foldIn(library, { game, kind }, kindOf);
    const [here, there, both] = [foldOf(ours), foldOf(theirs), foldOf(all)];
    return [...new Set([both, here, there].flatMap(({ values }) => [...values.keys()]))].flatMap((id) => {
      const [before, filed, after] = [here, there, both].map(({ values }) => values.get(id));
      const open = ({ questions }: Fold<unknown>): number => questions.filter(({ record }) => record === id).length;
      const asks = open(both) - open(here);
      function outcomeOf(): RecordOutcome | undefined {
        if (before === undefined) return after === undefined ? 'older' : 'added';
        if (after === undefined) return 'removed';
        if (asks > 0) return 'combined';
        if (asks < 0 || !sameJson(before, after)) return sameJson(after, filed) ? 'replaced' : 'combined';
        if (filed === undefined) return isUnsound(there, id) ? 'unsound' : undefined;
        return sameJson(before, filed) || isSeating({ game, kind, id }) ? 'known' : 'older';
      }
      const outcome = outcomeOf();
      return outcome ? { game, kind, id, outcome, value: after ?? before ?? filed, asks } : [];
    });
  });
}
