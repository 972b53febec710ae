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

/** `ordered` is in causal order. */
export function countedSteps(ordered: readonly Change[]): { counted: Change[]; questions: StepQuestion[] } {
  const withdrawn = new Set<string>();
  for (const { id, withdraws } of ordered.toReversed()) if (withdraws && !withdrawn.has(id)) withdrawn.add(withdraws);
  const logged = new Set(ordered.flatMap(({ match, standIn, effect }) => (effect && !standIn ? [match] : [])));

  const steps = new Map<string, Change[]>();
  for (const change of ordered) {
    if (!change.step || withdrawn.has(change.id) || (change.standIn && logged.has(change.match))) continue;
    const key = `${change.match} ${change.step}`;
    steps.set(key, [...(steps.get(key) ?? []), change]);
  }

  const counted: Change[] = [];
  const questions: StepQuestion[] = [];
  for (const all of steps.values()) {
    const taken = all.filter(({ effect }) => effect);
    const answers = all.filter(({ id, prefers }) => prefers && !all.some(({ seen, effect }) => !effect && seen.includes(id)));
    // A version is open if an answer prefers it, or if none has seen it. Two phones can give different answers.
    const preferred = taken.filter(({ id }) => answers.some(({ prefers }) => prefers === id));
    const unseen = taken.filter(({ id }) => preferred.length === 0 || !answers.some(({ seen }) => seen.includes(id)));
    const open = [...preferred, ...unseen];
    const [chosen] = open;
    if (!chosen) continue;
    counted.push(chosen);
    const changes = open.filter((one, place) => !open.slice(0, place).some((other) => isSame(one, other)));
    const seen = all.map(({ id }) => id);
    if (changes.length > 1) questions.push(...chosen.records.map((record) => ({ record, changes, seen })));
  }
  return { counted, questions };
}

function isSame(one: Change, other: Change): boolean {
  return one === other || sameJson(one.effect, other.effect);
}
