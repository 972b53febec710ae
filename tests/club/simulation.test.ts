import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { simulateClub } from './simulation';

test.each(range(1, Number(process.env.FUZZ_RUNS ?? 1)))(
  'ten phones end a campaign of 200 battles equal, with credits and items conserved: seed %i',
  async (seed) => {
    for (const [what, count] of Object.entries(await simulateClub(seed))) expect(count, what).toBeGreaterThan(0);
  },
  300_000,
);
