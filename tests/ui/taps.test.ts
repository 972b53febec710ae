import { expect, test } from 'vitest';
import { isBounce } from '../../src/ui/taps';

const step = { time: 0, x: 100, y: 100, control: 'Next', repeats: undefined };
const counter = { ...step, control: 'plus', repeats: '+1' };

test.each([
  ['the same step key, 120 ms later', step, { ...step, time: 120 }, true],
  ['the same step key, 300 ms later', step, { ...step, time: 300 }, false],
  ['another key, a finger’s width away', step, { ...step, time: 120, x: 150, control: 'Menu' }, false],
  ['a counter that has just appeared under the finger', step, { ...counter, time: 120, y: 110 }, true],
  ['a step key that has taken a counter’s place', counter, { ...step, time: 120 }, true],
  ['the same counter', counter, { ...counter, time: 40 }, false],
  ['the same counter, whose words have changed', counter, { ...counter, time: 40, repeats: '+2' }, false],
  ['the same face of the next die', counter, { ...counter, time: 120, control: 'next die' }, false],
  ['another counter in the first one’s place', counter, { ...counter, time: 120, control: 'x', repeats: '−1' }, true],
])('%s', (_, last, tap, dropped) => {
  expect(isBounce(last, tap)).toBe(dropped);
});
