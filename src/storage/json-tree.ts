/** A place in a record's value, such as `/fighters/f3/xp`. The value as a whole is the empty path. */
export type Path = string;

type Item = { readonly id: string };

function sortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same JSON, whatever the order of its keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, sortedKeys) ?? '';
}

export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || canonical(a) === canonical(b);
}

function isItem(value: unknown): value is Item {
  return typeof value === 'object' && value !== null && 'id' in value && typeof value.id === 'string';
}

/** The parts that can change one at a time: an object's fields, or a list's items where each has its own id. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const items = new Map(value.filter(isItem).map((item) => [item.id, item]));
  return items.size === value.length ? items : undefined;
}

export interface Pair {
  readonly key: string;
  readonly path: Path;
  readonly a: unknown;
  readonly b: unknown;
}

/** The keys of both in the first's order. One that only the second has follows what it follows there. */
function keysOf(first: ReadonlyMap<string, unknown>, second: ReadonlyMap<string, unknown>): string[] {
  let run: string[] = [];
  const runs = new Map<string | undefined, string[]>([[undefined, run]]);
  for (const key of second.keys()) {
    if (first.has(key)) runs.set(key, (run = []));
    else run.push(key);
  }
  return [...(runs.get(undefined) ?? []), ...[...first.keys()].flatMap((key) => [key, ...(runs.get(key) ?? [])])];
}

/** The parts of two values side by side, in `a`'s order. Undefined where the two can only be compared whole. */
export function pairUp(path: Path, a: unknown, b: unknown): Pair[] | undefined {
  const [first, second] = [partsOf(a), partsOf(b)];
  if (!first || !second || Array.isArray(a) !== Array.isArray(b)) return undefined;
  return keysOf(first, second).map((key) => ({
    key,
    path: `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`,
    a: first.get(key),
    b: second.get(key),
  }));
}

/** Where two values differ. A list's order has a path of its own, which ends in a slash. */
export function changedPaths(a: unknown, b: unknown, path: Path = ''): Path[] {
  if (sameJson(a, b)) return [];
  const paths = pairUp(path, a, b)?.flatMap((pair) => changedPaths(pair.a, pair.b, pair.path));
  if (!paths) return [path];
  return paths.length > 0 ? paths : [`${path}/`];
}

/** Whether two paths are the same place, or one lies within the other. */
export function overlap(a: Path, b: Path): boolean {
  return `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);
}
