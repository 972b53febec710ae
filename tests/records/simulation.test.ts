import { expect, test } from 'vitest';
import { range, sum } from '../../machines/kit/lists';
import { simulateCampaign } from './simulation';

test('the same changes give the same gangs in any order, and credits, items and XP are conserved', () => {
  const runs = range(1, Number(process.env.FUZZ_RUNS ?? 24)).map((seed) => {
    try {
      return simulateCampaign(seed);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${(error as Error).message}`, { cause: error });
    }
  });
  for (const what of Object.keys(runs[0]!)) expect(sum(runs.map((run: any) => run[what])), what).toBeGreaterThan(3);
}, 600_000);
