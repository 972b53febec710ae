import fc from 'fast-check';
import { at } from '../../machines/kit/lists';
import type { Rules } from '../../machines/kit/rules';
import { Match } from '../../src/match/match';

/** How the shared suites play a game at random. Each game has one in `tests/games/<id>/driver.ts`. */
export interface Driver {
  start(): any[];
  command(view: any, pick: Pick): any;
}

export const SEEDED = { seed: 20261225, numRuns: 12 };
export const seeds = fc.integer({ min: 1, max: 2 ** 31 - 2 });

/** Whole numbers under `n`, the same ones for the same seed (Park and Miller's generator). */
export function picker(seed: number) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647);
  next();
  return (n: number) => next() % Math.max(1, n);
}

export type Pick = (n: number) => number;
export const oneOf = <T>(items: readonly T[], pick: Pick): T => at(items, pick(items.length));

export async function driverOf(game: string): Promise<Driver> {
  return (await import(`../games/${game}/driver.ts`)).driver;
}

export function begin(rules: Rules<any>, commands: readonly any[]): Match<any> {
  const match = Match.begin(rules, commands);
  if (!match.ok) throw new Error(`Refused: ${JSON.stringify(match.error.refusal)}`);
  return match.value;
}

/** Submits random commands until the match ends or `limit` is reached, calling `each` with every result. */
export function playOn(match: Match<any>, driver: Driver, seed: number, limit: number, each?: (result: any) => void) {
  const pick = picker(seed);
  for (let step = 0; step < limit && match.rules.standing(match.state).status === 'unfinished'; step++) {
    const result = match.submit(driver.command(match.rules.view(match.state), pick));
    each?.(result);
  }
  return match;
}
