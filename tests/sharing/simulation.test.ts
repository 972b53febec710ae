import { expect, test } from 'vitest';
import { range, sum } from '../../machines/kit/lists';
import { COUNTS, simulate } from './simulation';

const SEEDS = Number(process.env.LAW_SEEDS ?? 20);

test(
  'every entry counts once or its player is told, and four phones end as one would',
  { timeout: SEEDS * 6000 },
  async () => {
    const runs = [];
    for (const seed of range(1, SEEDS)) runs.push(await simulate(seed));
    expect(runs.flatMap(({ faults }) => faults)).toEqual([]);
    // Each thing that the checks are about has to have happened.
    for (const what of COUNTS) expect(sum(runs.map((run) => run[what])), what).toBeGreaterThan(2);
  },
);
