// A record that comes without its changes is taken in as one change that states the whole copy. Where a record has
// several of those, each copy's own note of its edits tells which has the later value at each path.
import type { Assignment } from '../../machines/kit/field';
import type { Change } from '../../machines/kit/records';

/** A path as a copy's `edits` give it. */
export function pathText(path: readonly string[]): string {
  return path.map((key) => `/${key}`).join('');
}

/** Whether two paths are the same place, or one lies within the other. */
function overlap(a: string, b: string): boolean {
  return `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);
}

export function hasSeenEditsOf(one: Change, other: Change, path: string): boolean {
  const edits = Object.entries(other.copy?.edits ?? {});
  return edits.every(([edited, id]) => !overlap(edited, path) || one.copy?.seen.includes(id));
}

function hasSeenAll(one: Change, other: Change): boolean {
  const seen = new Set(one.copy?.seen);
  return (other.copy?.seen ?? []).every((id) => seen.has(id));
}

function removedBy({ set = [] }: Change): string[] {
  return set.flatMap(({ path, value, holds }) => (holds || value !== undefined ? [] : pathText(path)));
}

/** A copy's assignments, without those that another copy of the record has a later value for. */
export function currentAssignments(copy: Change, others: readonly Change[]): Assignment[] {
  // A change that follows others only corrects their result for its own copy. A wholly later copy has no use for that,
  // except for the removal of a part that it lacks too.
  const later = others.filter((other) => copy.seen.length > 0 && hasSeenAll(other, copy) && !hasSeenAll(copy, other));
  if (later.length > 0) {
    const removed = later.flatMap(removedBy).filter((path) => removedBy(copy).includes(path));
    return (copy.set ?? []).filter(({ path }) => removed.includes(pathText(path)));
  }
  const rivals = others.map((other) => ({ other, removed: removedBy(other) }));
  return (copy.set ?? []).filter((assignment) => {
    const path = pathText(assignment.path);
    // What lies inside a removed part stays, in case the part itself is kept.
    return !rivals.some(
      ({ other, removed }) =>
        !removed.some((part) => path.startsWith(`${part}/`)) &&
        !hasSeenEditsOf(copy, other, path) &&
        hasSeenEditsOf(other, copy, path),
    );
  });
}
