import type { Flaw } from '../../machines/kit/check';

const CAUSES: Readonly<Record<string, (flaw: Flaw) => string>> = {
  missing: () => 'missing',
  empty: () => 'empty',
  'too-small': ({ received, limit }) => `${received} is under the least allowed, ${limit}`,
  'too-large': ({ received, limit }) => `${received} is over the most allowed, ${limit}`,
  'too-few': ({ received, limit }) => `it has ${received} items, and needs at least ${limit}`,
  'too-many': ({ received, limit }) => `it has ${received} items, and takes at most ${limit}`,
  'wrong-count': ({ received, limit }) => `it has ${received} items, and needs ${limit}`,
  'not-whole': ({ received }) => `${received} isn’t a whole number`,
  'unknown-value': ({ received }) => `${received} isn’t a known value`,
  'wrong-type': ({ received }) => `${received} isn’t the right kind of value`,
};

/** Where a value is wrong and how, as part of a sentence: "players.0.name: empty". A game words its own codes. */
export function flawWords(flaw: Flaw): string {
  const cause = CAUSES[flaw.code]?.(flaw) ?? `it fails the check “${flaw.code}”`;
  return flaw.path ? `${flaw.path}: ${cause}` : cause;
}
