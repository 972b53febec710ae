import { expect, test } from 'vitest';
import { range, sum } from '../../machines/kit/lists';
import { simulate } from './simulation';

/** In these, one host takes a tap that the next one refuses. */
const REVIVING = [75, 181];

test('four phones end equal, or with both copies kept, through delays, duplicates, cuts and takeovers', async () => {
  const runs = [];
  for (const seed of [...range(1, 16), ...REVIVING]) runs.push(await simulate(seed));
  expect(runs.flatMap(({ faults }) => faults)).toEqual([]);
  // Each thing that the checks are about has to have happened.
  for (const what of ['taps', 'refused', 'takeovers', 'copies'] as const) {
    expect(sum(runs.map((run) => run[what])), what).toBeGreaterThan(10);
  }
});
