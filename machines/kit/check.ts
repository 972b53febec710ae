import * as v from 'valibot';
import { fail, ok, type Result } from './result';

/** Names the first thing wrong with a value, and where it is. */
export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown): Result<T, string> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  // A list of all of a game's events would bury the cause.
  const cause = issue.message
    .replace(/.*Expected \(.{60,}\) but received (.*)/s, '$1 isn’t a known value')
    .replace(/^Invalid key.*undefined$/, 'missing');
  return fail(path ? `${path}: ${cause}` : cause);
}
