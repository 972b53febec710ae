import * as v from 'valibot';
import { fail, ok, type Result } from './result';

/** The first thing wrong with a value. */
export interface Flaw {
  /** Where it is, with dots between the keys. Empty for the value as a whole. */
  readonly path: string;
  /** One of `CODES`, or the code that a schema gave a check of its own: `v.check(isOnTrack, 'off-track')`. */
  readonly code: string;
  readonly received: string;
  /** The least or most allowed, where there is one. */
  readonly limit?: number;
}

/** Our code for each kind of valibot issue. Any other kind is a `wrong-type`. */
const CODES: Readonly<Record<string, string>> = {
  min_value: 'too-small',
  max_value: 'too-large',
  min_length: 'too-few',
  max_length: 'too-many',
  length: 'wrong-count',
  non_empty: 'empty',
  safe_integer: 'not-whole',
  picklist: 'unknown-value',
  variant: 'unknown-value',
  literal: 'unknown-value',
};

function flawOf(issue: v.BaseIssue<unknown>): Flaw {
  const { message, type, received, requirement, input } = issue;
  return {
    path: v.getDotPath(issue) ?? '',
    code: message || (input === undefined ? 'missing' : (CODES[type] ?? 'wrong-type')),
    received,
    ...(typeof requirement === 'number' && { limit: requirement }),
  };
}

export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown): Result<T, Flaw> {
  // Valibot's own messages are blanked, so any message that remains is a code that a schema supplied.
  const parsed = v.safeParse(schema, value, { abortEarly: true, message: '' });
  return parsed.success ? ok(parsed.output) : fail(flawOf(parsed.issues[0]));
}
