// Nothing that arrives may erase a record or put another change in the place of one that is here.
import { at } from '../../machines/kit/lists';
import type { Change, RecordKind } from '../../machines/kit/records';
import { loadKinds } from '../backup/kinds';
import { History } from '../records/history';
import { Library } from '../records/library';
import { changeKind } from '../storage/rows';
import type { RecordChange } from './bundle';
import type { Device } from './ports';

/** Those of these records that exist but don't fit their schema. If the changes can't be folded, that is all of them. */
function unsoundIn(history: History, kind: RecordKind, records: readonly string[]): string[] {
  try {
    const fold = history.fold(kind);
    return records.filter((id) => fold.root(id).exists && !fold.values.has(id));
  } catch {
    return [...records];
  }
}

const joined = (history: History, changes: readonly Change[]): History =>
  new History([...history.changes.values(), ...changes]);

/** The changes that would spoil a record. Only where some would are they tried one at a time. */
function spoiling(ours: History, kind: RecordKind, arriving: readonly Change[]): Change[] {
  // A step of a match is checked as it is folded, so neither it nor its Undo can spoil a record.
  const steps = new Set([...ours.changes.values(), ...arriving].flatMap(({ id, set }) => (set ? [] : id)));
  const edits = arriving.filter(({ set, withdraws }) => set ?? (withdraws && !steps.has(withdraws)));
  if (edits.length === 0) return [];
  const spoilt = unsoundIn(joined(ours, arriving), kind, [...new Set(edits.map(({ records }) => at(records, 0)))]);
  const suspects = edits.filter(({ records }) => spoilt.includes(at(records, 0)));
  let history = joined(
    ours,
    arriving.filter((change) => !suspects.includes(change)),
  );
  // One that is refused for coming before another gets a second turn.
  function refused(changes: readonly Change[]): Change[] {
    const left = changes.filter((change) => {
      const next = joined(history, [change]);
      if (unsoundIn(next, kind, change.records.slice(0, 1)).length > 0) return true;
      history = next;
      return false;
    });
    return left.length > 0 && left.length < changes.length ? refused(left) : left;
  }
  return refused(suspects);
}

/** Stores changes from other phones, and returns those that it has refused. */
export async function takeChanges(device: Device, arriving: readonly RecordChange[]): Promise<Set<RecordChange>> {
  if (arriving.length === 0) return new Set();
  const [ours, theirs] = [await device.library(), new Library()];
  for (const { game, kind, change } of arriving) {
    const [here, there] = [ours.historyOf(game, kind), theirs.historyOf(game, kind)];
    const present = there.changes.get(change.id) ?? here.changes.get(change.id);
    // A change that is here stays as it is, and only learns what another phone's form of it had seen.
    const seen = [...new Set([...(present?.seen ?? []), ...change.seen])].toSorted();
    if (!present || seen.length > present.seen.length) there.add(present ? { ...present, seen } : change);
  }
  const kindOf = await loadKinds(device.rulesOf, theirs);
  const refused = new Set<string>();
  const taken = theirs.all().flatMap(({ game, kind, history }) => {
    const changes = [...history.changes.values()];
    const spoilers = new Set(spoiling(ours.historyOf(game, kind), kindOf(game, kind), changes));
    for (const { id } of spoilers) refused.add(changeKind(game, kind) + id);
    return changes.flatMap((change) => (spoilers.has(change) ? [] : { game, kind, change }));
  });
  if (taken.length > 0) await device.addChanges(taken);
  return new Set(arriving.filter(({ game, kind, change }) => refused.has(changeKind(game, kind) + change.id)));
}
