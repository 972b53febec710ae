// Nothing that arrives may erase a record or put another change in the place of one that is here.
import type { Change, RecordKind } from '../../machines/kit/records';
import { loadKinds } from '../backup/kinds';
import { History } from '../records/history';
import { Library } from '../records/library';
import { causalOrder } from '../records/order';
import { changeKind } from '../storage/rows';
import type { RecordChange } from './bundle';
import type { Device } from './ports';

/**
 * Whether the history can still be folded with these changes in it, and no record is the worse for them. A record may be
 * deleted, as that can be taken back, but it mayn't become unreadable or vanish.
 */
function isHarmless(before: History, after: History, kind: RecordKind, changes: readonly Change[]): boolean {
  try {
    const fold = after.fold(kind);
    return changes.every(({ records, set, withdraws = '' }) =>
      [...records, ...(after.changes.get(withdraws)?.records ?? [])].every((id) => {
        if (fold.values.has(id)) return true;
        const { exists } = fold.root(id);
        if (exists && set) return false;
        const isDeleted = !exists && fold.replacedBy(id, [{ path: [] }]).length > 0;
        return isDeleted || !before.fold(kind).values.has(id);
      }),
    );
  } catch {
    return false;
  }
}

/** A step of a match is checked as it is folded. So it and its Undo can do no harm, unless its figures could overflow. */
function areOrdinarySteps(ours: History, { changes }: History): boolean {
  return [...changes.values()].every(({ set, withdraws = '', effect = null }) => {
    const withdrawn = changes.get(withdraws) ?? ours.changes.get(withdraws);
    return !set && !withdrawn?.set && !/\d{10}/.test(JSON.stringify(effect));
  });
}

/** The changes that would spoil a record. Where some would, the list is halved until they are found. */
function spoiling(ours: History, kind: RecordKind, arriving: History): Change[] {
  if (areOrdinarySteps(ours, arriving)) return [];
  let history = ours;
  function refusedOf(changes: readonly Change[]): Change[] {
    if (changes.length === 0) return [];
    const next = new History([...history.changes.values(), ...changes]);
    if (isHarmless(history, next, kind, changes)) {
      history = next;
      return [];
    }
    if (changes.length === 1) return [...changes];
    const half = Math.ceil(changes.length / 2);
    return [...refusedOf(changes.slice(0, half)), ...refusedOf(changes.slice(half))];
  }
  // One that was refused for coming before another gets another turn.
  let left = causalOrder(arriving.changes);
  for (let count = Infinity; left.length < count; left = refusedOf(left)) count = left.length;
  return left;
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
    const spoilers = new Set(spoiling(ours.historyOf(game, kind), kindOf(game, kind), history));
    for (const { id } of spoilers) refused.add(changeKind(game, kind) + id);
    return changes.flatMap((change) => (spoilers.has(change) ? [] : { game, kind, change }));
  });
  if (taken.length > 0) await device.addChanges(taken);
  return new Set(arriving.filter(({ game, kind, change }) => refused.has(changeKind(game, kind) + change.id)));
}
