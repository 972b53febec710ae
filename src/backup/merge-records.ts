import { sameJson } from '../../machines/kit/json';
import type { Question } from '../records/fold';
import type { KindOf, Library } from '../records/library';
import { APP, type RowKey } from '../storage/rows';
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

/** The union of this phone's changes and a file's, with those that the file's matches make. */
export function merged(ours: Library, { library, matches }: Inspected, kindOf: KindOf): Library {
  const all = ours.copy();
  const records = library.records(kindOf).filter(({ game, kind, id, value }) => {
    const [here, there] = [ours, library].map((each) => each.historyOf(game, kind).fold(kindOf(game, kind)));
    // The names last typed at setup are each phone's own.
    const isOwn = game === APP && kind === 'seating';
    return !here?.values.has(id) || !(isOwn || (value === null && there?.root(id).exists));
  });
  all.merge(records);
  for (const { summary, changes = [] } of matches) {
    for (const [kind, drafts] of changes) for (const draft of drafts) all.historyOf(summary.game, kind).append(draft);
  }
  return all;
}

/** What becomes of each record that the file has, or that its matches change. */
export function outcomes(ours: Library, theirs: Library, all: Library, kindOf: KindOf): MergedRecord[] {
  return all.all().flatMap(({ game, kind, history }) => {
    const [here, there] = [ours, theirs].map((each) => each.historyOf(game, kind).fold(kindOf(game, kind)));
    const fold = history.fold(kindOf(game, kind));
    const ids = new Set([...fold.values.keys(), ...(here?.values.keys() ?? [])]);
    return [...ids].flatMap((id): MergedRecord | [] => {
      const [before, filed, after] = [here?.values.get(id), there?.values.get(id), fold.values.get(id)];
      const open = (questions: readonly Question[] = []): number =>
        questions.filter(({ record }) => record === id).length;
      const asks = open(fold.questions) - open(here?.questions);
      const told = (outcome: RecordOutcome): MergedRecord => ({
        game,
        kind,
        id,
        outcome,
        value: after ?? before,
        asks,
      });
      if (after === undefined || before === undefined) return told(after === undefined ? 'removed' : 'added');
      if (asks !== 0 || !sameJson(before, after))
        return told(asks <= 0 && sameJson(after, filed) ? 'replaced' : 'combined');
      if (filed === undefined) return there?.root(id).exists ? told('unsound') : [];
      return told(sameJson(before, filed) || kind === 'seating' ? 'known' : 'older');
    });
  });
}
