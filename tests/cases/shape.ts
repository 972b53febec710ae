import * as v from 'valibot';

const isTree = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A schema drops the keys that it doesn't know, so they are those that the file has and the schema's output lacks. */
function unknownKeys(given: unknown, read: unknown): string[] {
  if (!isTree(given) || !isTree(read)) return [];
  return Object.keys(given).flatMap((key) =>
    Object.hasOwn(read, key) ? unknownKeys(given[key], read[key]).map((path) => `${key}.${path}`) : [key],
  );
}

/** Reads a case, or throws an error that starts with `where` and names every key that is wrong. */
export function readStrictly<S extends v.GenericSchema>(schema: S, given: unknown, where: string): v.InferOutput<S> {
  const { output, issues = [] } = v.safeParse(schema, given);
  const faults = [
    ...unknownKeys(given, output).map((path) => `unknown key "${path}"`),
    ...issues.map((issue) => (issue.path ? `"${v.getDotPath(issue)}": ${issue.message}` : issue.message)),
  ];
  if (faults.length > 0) throw new Error(`${where}: ${faults.join('; ')}`);
  return output;
}

/** A field that only helps the reader, such as a case's name. */
export const note = v.optional(v.string());

export const NOTHING = 'expects nothing';

/** Refuses a case that has none of the keys that hold an answer. */
export function expectsOneOf<T extends object>(...keys: (keyof T & string)[]) {
  return v.check<T, string>(
    (given) => keys.some((key) => given[key] !== undefined),
    `${NOTHING}: give one of ${keys.join(', ')}`,
  );
}

/** An answer that may give any of these fields, but not none. */
export function someOf<E extends v.ObjectEntries>(entries: E) {
  return v.pipe(
    v.partial(v.object(entries)),
    v.check((given) => Object.keys(given).length > 0, NOTHING),
  );
}

/** A list of answers, in which `{}` holds the place of one that isn't compared. */
export function listOf<E extends v.ObjectEntries>(entries: E) {
  return v.pipe(
    v.array(v.partial(v.object(entries))),
    v.check((list) => list.some((given) => Object.keys(given).length > 0), NOTHING),
  );
}
