import { expect, test } from 'vitest';
import { LAWS, tryLaw } from './run';

const SEEDS = Number(process.env.LAW_SEEDS ?? 25);

test.each(LAWS.map(({ game, name, law }) => [game, name, law] as const))(
  '%s holds the law “%s”',
  { timeout: SEEDS * 4000 },
  async (_game, _name, law) => {
    const { counts, faults } = await tryLaw(law, SEEDS);
    expect(faults.slice(0, 3)).toEqual([]);
    expect(Object.keys(counts)).not.toEqual([]);
    const neverChecked = Object.keys(counts).filter((what) => counts[what] === 0);
    expect(neverChecked).toEqual([]);
  },
);
