import { expect, test } from 'vitest';
import { isolated } from '../../src/ui/direction';

test.each([
  ['Ann wounds שרה. דנה gains 2.', 'Ann wounds <שרה>. <דנה> gains 2.'],
  ['د. محمد wins', '<د. محمد> wins'],
  ['א.ב. יהושע wins', '<א.ב. יהושע> wins'],
  ['مُحَمَّد علي wins', '<مُحَمَّد علي> wins'],
])('a name ends with its sentence, but not with an initial: %j', (text, drawn) => {
  expect(isolated(text)).toBe(drawn.replaceAll('<', '\u2067').replaceAll('>', '\u2069'));
});
