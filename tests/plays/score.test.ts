import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../machines/kit/lists';
import { readScore } from '../../src/plays/score';

test.each([
  ['42', 42],
  [' -9 ', -9],
  ['−9', -9],
  ['+7', 7],
  ['-0', 0],
  ['007', 7],
  ['13.5', 13.5],
  ['13,5', 13.5],
  ['1,5+2,25', 3.75],
  ['.5', 0.5],
  ['1,234,567', 1_234_567],
  ['1,234.5', 1234.5],
  ['0.1+0.2', 0.3],
  ['40+2+', 42],
  ['4+0--1-3', 2],
  ['4++1', 5],
  ['6.+8', 14],
  ['2+3×4', 14],
  ['(2+3)*4/2', 10],
  ['１２', 12],
])('“%s” is a score of %d', (written, score) => {
  expect(readScore(written)).toBe(score);
});

test.each([
  '',
  ' ',
  '-',
  '.',
  'Decisive',
  'x',
  '12 points',
  '1 2',
  '1.2.3',
  '1:30',
  '1/0',
  '(1',
  '()',
  '2**3',
  '0x'.repeat(600),
])('“%s” is no score', (written) => {
  expect(readScore(written)).toBeNull();
});

test('a sum of whole numbers is their total, finished or not', () => {
  const terms = fc.array(fc.integer({ min: -999, max: 999 }), { minLength: 1, maxLength: 40 });
  const law = fc.property(terms, fc.constantFrom('', '+', '-'), (numbers, end) => {
    expect(readScore(numbers.join('+') + end)).toBe(sum(numbers));
  });
  fc.assert(law, { seed: 1 });
});
