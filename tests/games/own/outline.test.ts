import { expect, test } from 'vitest';
import { SHELF } from '../../../machines/own/shelf';
import { outline } from '../../../src/games/own/wording/definition';
import { formulaWords } from '../../../src/games/own/wording/formula';

test.each([
  ['spades', 'It ends with the round in which a total reaches 500, unless the totals are level.'],
  ['kill-team', 'It ends after 4 turning points.'],
  ['patchwork', 'Ties go to whoever has “Finished first”.'],
  ['king-of-tokyo', 'The last one standing wins. To win at once: 20 points.'],
])('the outline of %s says “%s”', (id, sentence) => {
  expect(outline(SHELF.get(id)!)).toContain(sentence);
});

test('a figure that belongs to someone has no article', () => {
  expect(formulaWords(SHELF.get('spades')!, 'highest(total) > 9')).toBe('anyone’s highest total is over 9');
});
