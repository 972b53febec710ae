// The draw is stored with its evening, so a later release of either library can't change one that is under way.
import { ordering } from 'brackets-manager/dist/ordering';
import roundRobin from 'roundrobin';
import { at, range } from '../../machines/kit/lists';
import type { Format, Pair } from './record';

/** The pairs for this many entrants. In a knockout, the first entrants have the byes. */
export function drawFor(format: Format, count: number): Pair[][] {
  if (format === 'round-robin') return roundRobin(count, range(0, count - 1));
  const size = 2 ** Math.ceil(Math.log2(count));
  const seeds = ordering.inner_outer(range(0, size - 1));
  const pairs = range(0, size / 2 - 1).map((pair): Pair => {
    const lower = at(seeds, 2 * pair + 1);
    return [at(seeds, 2 * pair), lower < count ? lower : null];
  });
  return [pairs];
}
