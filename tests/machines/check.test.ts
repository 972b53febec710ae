import * as v from 'valibot';
import { expect, test } from 'vitest';
import { check } from '../../machines/kit/check';
import { Name, Whole } from '../../machines/kit/events';

const Track = v.object({
  name: Name,
  top: v.pipe(Whole, v.maxValue(99)),
  icons: v.array(
    v.pipe(
      Whole,
      v.check((space) => space !== 13, 'off-track'),
    ),
  ),
});
const track = { name: 'Rage', top: 7, icons: [] };

test.each([
  [{ top: 120 }, { path: 'top', code: 'too-large', received: '120', limit: 99 }],
  [{ top: 1.5 }, { path: 'top', code: 'not-whole' }],
  [{ top: 'seven' }, { path: 'top', code: 'wrong-type' }],
  [{ name: undefined }, { path: 'name', code: 'missing' }],
  [{ icons: [1, 13] }, { path: 'icons.1', code: 'off-track' }],
])('a flaw is a place, a code and figures: %o', (change, flaw) => {
  expect(check(Track, { ...track, ...change })).toMatchObject({ ok: false, error: flaw });
});
