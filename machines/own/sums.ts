// What the keypad types: a sum of whole numbers, such as `3+5-12`.
import { sum } from '../kit/lists';

export const SUM_LIMIT = 60;

export function valueOfSum(text: string): number {
  return sum((text.match(/-?\d+/g) ?? []).map(Number));
}

/** `key` is a digit, a sign or `Backspace`. A sign takes the place of one that it follows. */
export function withKey(text: string, key: string): string {
  if (key === 'Backspace') return text.slice(0, -1);
  return /\d/.test(key) ? text + key : (text.replace(/[+-]$/, '') + key).replace(/^\+/, '');
}
