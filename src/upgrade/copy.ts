// Before version 3 of the file, a record was stored as its value, in the database too.
import fnv1a from '@sindresorhus/fnv1a';
import { Field, type Assignment } from '../../machines/kit/field';
import { canonical } from '../../machines/kit/json';
import type { Change } from '../../machines/kit/records';
import type { RecordCopy } from '../backup/file-format';
import { pathText } from '../records/copies';

type Copy = NonNullable<Change['copy']>;

/** A row of version 1 has no history, so it counts as one edit that set everything. Its time serves only as a name. */
export function editsOf({ history, updatedAt }: RecordCopy): Copy {
  const { seen = [`v1-${updatedAt}`], edits = { '': `v1-${updatedAt}` } } = history ?? {};
  return { seen, edits };
}

/** The id of a change, made from all that it says, so that two phones which upgrade the same copy make the same change. */
export function idOf(content: unknown): string {
  return fnv1a(canonical(content), { size: 128 }).toString(32);
}

const keysIn = (path: string): string[] =>
  path
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The change that states a whole copy. `fields` is its value in the form that its kind's fields have, or null if it was deleted. */
export function copyChange(row: RecordCopy, fields: unknown, { seen, edits }: Copy = editsOf(row)): Change {
  const root = new Field();
  const stated: Assignment[] = fields === null ? [{ path: [] }] : root.assignmentsTo(fields);
  root.set(fields ?? undefined);
  // A part that was edited and is no longer there was removed.
  const removed = Object.keys(editsOf(row).edits)
    .map(keysIn)
    .filter((path) => path.at(-1) && root.at(...path.slice(0, -1)).holds && !root.at(...path).exists);
  const set = [...stated, ...removed.map((path) => ({ path }))];
  const copy = {
    seen,
    edits: Object.fromEntries(Object.entries(edits).map(([path, id]) => [pathText(keysIn(path)), id])),
  };
  return { id: idOf([row.id, set, copy]), at: row.updatedAt, records: [row.id], seen: [], set, copy };
}
