import type { Change } from '../../machines/kit/records';

export const byId = (a: Change, b: Change): number => (a.id < b.id ? -1 : 1);

/** Each change comes after those that it had seen, and ids break ties, so one set has one order on every phone. */
export function causalOrder(changes: ReadonlyMap<string, Change>): Change[] {
  /** For each change that has no place yet, how many of those that it had seen have none either. */
  const waiting = new Map<Change, number>();
  const followers = new Map<string, Change[]>([...changes.keys()].map((id) => [id, []]));
  for (const change of changes.values()) {
    const seen = change.seen.filter((id) => followers.get(id)?.push(change));
    waiting.set(change, seen.length);
  }

  const ordered: Change[] = [];
  function place(ready: readonly Change[]): void {
    for (let generation = ready; generation.length > 0;) {
      const next: Change[] = [];
      for (const change of generation.toSorted(byId)) {
        if (!waiting.delete(change)) continue;
        ordered.push(change);
        for (const follower of followers.get(change.id) ?? []) {
          const left = waiting.get(follower);
          if (left) waiting.set(follower, left - 1);
          if (left === 1) next.push(follower);
        }
      }
      generation = next;
    }
  }

  function inCycleBefore(start: Change): Change {
    const passed = new Set<Change>();
    let change = start;
    while (!passed.has(change)) {
      passed.add(change);
      const earlier = change.seen.flatMap((id) => changes.get(id) ?? []).filter((each) => waiting.has(each));
      change = earlier.toSorted(byId)[0] ?? change;
    }
    return change;
  }

  const first = [...waiting].flatMap(([change, left]) => (left === 0 ? change : []));
  // A match's change has seen nothing if it reached a phone before its record did, so the edits that make records go first.
  const creations = first.filter(({ set }) => set);
  place(creations);
  place(first);
  // Two phones can add the same matches in different orders, so changes can have seen each other. One of those goes first.
  for (const change of [...waiting.keys()].toSorted(byId)) {
    while (waiting.has(change)) place([inCycleBefore(change)]);
  }
  return ordered;
}

/** A change, and all that it had seen. */
export function upTo(changes: ReadonlyMap<string, Change>, last: string): Map<string, Change> {
  const found = new Map<string, Change>();
  const ids = new Set([last]);
  for (const id of ids) {
    const change = changes.get(id);
    if (change) found.set(id, change);
    for (const earlier of change?.seen ?? []) ids.add(earlier);
  }
  return found;
}
