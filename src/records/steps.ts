// Which of the changes that matches have added count.
import { sameJson } from '../../machines/kit/json';
import type { Change, Effects } from '../../machines/kit/records';

/** Two copies of a match took one step differently, and no player has said which is right. The first counts meanwhile. */
export interface StepQuestion {
  readonly record: string;
  readonly changes: readonly Change[];
  /** The ids of every change that an answer settles. */
  readonly seen: readonly string[];
}

/** The ids of the changes that an Undo has taken back. `ordered` is in causal order. */
export function withdrawnIn(ordered: readonly Change[], changes: ReadonlyMap<string, Change>): Set<string> {
  const withdrawn = new Set<string>();
  for (const { id, withdraws, seen } of ordered.toReversed()) {
    if (!withdraws || withdrawn.has(id)) continue;
    withdrawn.add(withdraws);
    // A Redo also takes back other phones' Undos of its step, if it had seen them.
    const undone = changes.get(withdraws)?.withdraws;
    for (const other of undone ? seen : []) if (changes.get(other)?.withdraws === undone) withdrawn.add(other);
  }
  return withdrawn;
}

/** The different versions of one step that are still open, the one that counts first. `all` includes the answers. */
function versionsIn(all: readonly Change[]): Change[] {
  const taken = all.filter(({ effect }) => effect);
  const answers = all.filter(
    ({ id, prefers }) => prefers && !all.some((each) => each.prefers && each.seen.includes(id)),
  );
  // A version is open if an answer prefers it, or if none has seen it. Two phones can give different answers.
  const preferred = taken.filter(({ id }) => answers.some(({ prefers }) => prefers === id));
  const unseen = taken.filter(({ id }) => preferred.length === 0 || !answers.some(({ seen }) => seen.includes(id)));
  const open = [...preferred, ...unseen];
  return open.filter((one, place) => !open.slice(0, place).some((other) => isSame(one, other)));
}

const keyOf = ({ match, step }: Change): string => `${match} ${step}`;

/**
 * A stand-in counts until its match's log arrives. An earlier part of that log doesn't replace it: one that lacks its last
 * entry, comes to other totals, and has done nothing to the record that the stand-in's copy hadn't seen.
 */
function countedStandIns(
  ordered: readonly Change[],
  changes: ReadonlyMap<string, Change>,
  effects: Effects<unknown> | undefined,
): Change[] {
  const standIns = ordered.filter(({ standIn, upTo = '' }) => standIn && !changes.has(upTo));
  const logged = [...changes.values()].filter(({ standIn, effect }) => effect && !standIn);
  return standIns.filter(({ match, upTo, records: [record = ''] }) => {
    const log = logged.filter((change) => change.match === match);
    if (log.length === 0 || !upTo) return log.length === 0;
    const differ = (some: Change[], others: Change[]): boolean =>
      !sameJson(effects?.totalsOf(some, record), effects?.totalsOf(others, record));
    const seen = ordered.find(({ records, copy }) => records[0] === record && copy?.seen.includes(upTo))?.copy?.seen;
    const live = ordered.filter((change) => log.includes(change));
    const unseen = live.filter(({ id }) => !seen?.includes(id));
    const own = standIns.filter((each) => each.upTo === upTo && each.records[0] === record);
    return differ(own, live) && !differ(unseen, []);
  });
}

/** `ordered` has no withdrawn change. */
export function countedSteps(
  ordered: readonly Change[],
  changes: ReadonlyMap<string, Change>,
  effects: Effects<unknown> | undefined,
): { counted: Change[]; questions: StepQuestion[] } {
  const standIns = new Set(countedStandIns(ordered, changes, effects));
  const steps = new Map<string, Change[]>();
  for (const change of ordered) {
    if (!change.step || (change.standIn && !standIns.has(change))) continue;
    steps.set(keyOf(change), [...(steps.get(keyOf(change)) ?? []), change]);
  }

  const versions = new Map<string, Change[]>();
  function versionsOf(key: string): Change[] {
    const known = versions.get(key);
    if (known) return known;
    versions.set(key, []);
    const open = versionsIn((steps.get(key) ?? []).filter(isCalledFor));
    versions.set(key, open);
    return open;
  }
  function isCalledFor({ follows = '' }: Change): boolean {
    const cause = changes.get(follows);
    const counts = cause && versionsOf(keyOf(cause))[0];
    return !cause || (!!counts && isSame(counts, cause));
  }

  const questions = [...steps].flatMap(([key, all]) => {
    const [open, seen] = [versionsOf(key), all.map(({ id }) => id)];
    return (open[1]?.records ?? []).map((record) => ({ record, changes: open, seen }));
  });
  return { counted: [...steps.keys()].flatMap((key) => versionsOf(key).slice(0, 1)), questions };
}

function isSame(one: Change, other: Change): boolean {
  return one === other || sameJson(one.effect, other.effect);
}
