// Which of the changes that matches have added count.
import { sameJson } from '../../machines/kit/json';
import type { Change } from '../../machines/kit/records';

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

/** `ordered` has no withdrawn change. */
export function countedSteps(
  ordered: readonly Change[],
  changes: ReadonlyMap<string, Change>,
): { counted: Change[]; questions: StepQuestion[] } {
  const logged = new Set(
    [...changes.values()].flatMap(({ match, standIn, effect }) => (effect && !standIn ? [match] : [])),
  );
  const steps = new Map<string, Change[]>();
  for (const change of ordered) {
    if (!change.step || (change.standIn && logged.has(change.match))) continue;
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
