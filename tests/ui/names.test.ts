import { expect, test } from 'vitest';
import { cleanName, freeName, shortened } from '../../machines/kit/names';
import { isolated } from '../../src/ui/direction';

const FAMILY = '👨‍👩‍👧';

test.each([
  [' Ann ', 'Ann'],
  ['\u202eAnn', 'Ann'],
  ['Zo\ud83d', 'Zo'],
  [FAMILY, FAMILY],
  ['می\u200cخواهم', 'می\u200cخواهم'],
  ...['\u200b', '\u200d \u2060', '\u3164', '\u2800', '\ufe0f', '\u0301', '\u202e'].map((blank) => [blank, '']),
])('the typed name %j is stored as %j', (typed, stored) => {
  expect(cleanName(typed)).toBe(stored);
});

test('a cut never falls inside a character', () => {
  expect([2, 3, 9, 10, 11].map((limit) => shortened(`Zo${FAMILY}e`, limit))).toEqual([
    'Zo',
    'Zo',
    'Zo',
    `Zo${FAMILY}`,
    `Zo${FAMILY}e`,
  ]);
  const long = `x${'😀'.repeat(29)}`;
  expect(freeName(long, [long])).toBe(`x${'😀'.repeat(27)} 2`);
});

test.each([
  ['Ann v Bo: 7–15', 'Ann v Bo: 7–15'],
  ['\u202eAnn v Bo', 'Ann v Bo'],
  ['שרה לוי: 7 HP', '<שרה לוי>: 7 HP'],
  ['שרה, عبد الله and Bo', '<שרה>, <عبد الله> and Bo'],
  ['1. שרה (2)', '1. <שרה> (2)'],
])('%j is drawn as %j, however often', (text, drawn) => {
  const expected = drawn.replaceAll('<', '\u2067').replaceAll('>', '\u2069');
  expect([isolated(text), isolated(isolated(text))]).toEqual([expected, expected]);
});
