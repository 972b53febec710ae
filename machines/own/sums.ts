// What players type for a figure: a sum of whole numbers, such as `3+5-12`.
import { sum } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';
import { LIMITS } from './definition';

export const SUM_LIMIT = 60;

export type SumFault = 'too-long' | 'fraction' | 'not-a-sum' | 'too-large';

/** A sign at the end is still waiting for its number, and adds nothing. */
const SUM = /^ *(?:[+-] *)?(?:\d+ *(?:(?:\+ *-|[+-]) *\d+ *)*(?:[+-] *)?)?$/;

/** What a text comes to, or null if it has no number yet. */
export function readSum(typed: string): Result<number | null, SumFault> {
  const text = typed.replace(/[−–]/g, '-');
  if (text.length > SUM_LIMIT) return fail('too-long');
  if (!SUM.test(text)) return fail(/^[\d +.,-]*$/.test(text) && /[.,]/.test(text) ? 'fraction' : 'not-a-sum');
  const terms = (text.replaceAll(' ', '').match(/-?\d+/g) ?? []).map(Number);
  if ([...terms, sum(terms)].some((each) => Math.abs(each) > LIMITS.figure)) return fail('too-large');
  return ok(terms.length > 0 ? sum(terms) : null);
}

/** A key of the keypad is a digit, a sign or `Backspace`. A sign takes the place of one that it follows. */
export function withKey(text: string, key: string): string {
  if (key === 'Backspace') return text.slice(0, -1);
  return /\d/.test(key) ? text + key : (text.replace(/[+-]$/, '') + key).replace(/^\+/, '');
}
