import { expect, test } from 'vitest';
import { count, listed, scoreline } from '../../src/ui/words';

test.each([0, 1, 2, 3, 4])('a list of %i reads as Intl writes it', (length) => {
  const items = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, length);
  expect(listed(items)).toBe(new Intl.ListFormat('en-GB').format(items));
});

test.each([-2, -1, 0, 0.5, 1, 1.5, 2, 21])('%d takes the form that Intl picks', (amount) => {
  expect(count(amount, 'one', 'other')).toBe(`${amount} ${new Intl.PluralRules('en-GB').select(amount)}`);
});

test('negative scores keep their minus signs apart from the dash', () => {
  expect([scoreline([7, 15]), scoreline([-4, -2]), scoreline([3, -1, 0])]).toEqual(['7–15', '−4, −2', '3, −1, 0']);
});
