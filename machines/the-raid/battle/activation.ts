import type { Context } from '../context';

/** The gang whose turn it is to activate a fighter. Null once nobody is Ready, and until it is known who goes first. */
export function activeSeat({ priority, lastActed, fighters }: Context): number | null {
  const first = lastActed === null ? priority : 1 - lastActed;
  if (first === null) return null;
  return [first, 1 - first].find((seat) => fighters.some((each) => each.seat === seat && each.ready)) ?? null;
}
