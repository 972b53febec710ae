import type { Context } from './context';
import { holdings, type Miner } from './position';
import { size } from './units';

export type EndReason =
  | { readonly why: 'beast-killed' | 'last-event' }
  | { readonly why: 'target-reached'; readonly seats: readonly number[] };

/** Rulebook, Victory Conditions: every reason that the match would end with this Round, as things stand. */
export function endReasons({ position, target, eventsLeft }: Context): EndReason[] {
  const seats = position.miners.flatMap((miner, seat) => (size(holdings(miner)) >= target ? [seat] : []));
  const reasons: (EndReason | false)[] = [
    position.beast?.wounds === 0 && { why: 'beast-killed' },
    seats.length > 0 && { why: 'target-reached', seats },
    eventsLeft === 0 && { why: 'last-event' },
  ];
  return reasons.filter((reason) => reason !== false);
}

/** Most Units, then most T-Bezoar. Positive when `a` is ahead. */
function lead(a: Miner, b: Miner): number {
  return size(holdings(a)) - size(holdings(b)) || holdings(a).bezoar - holdings(b).bezoar;
}

/** By seat. Players who can't be told apart share a rank. Declared winners come first, and the rest by their Units. */
export function ranks(miners: readonly Miner[], declared: readonly number[] | null): number[] {
  const others = miners.filter((_, seat) => !declared?.includes(seat));
  // If nobody won, first place stays empty.
  const above = declared ? Math.max(1, miners.length - others.length) : 0;
  return miners.map((miner, seat) =>
    declared?.includes(seat) ? 1 : 1 + above + others.filter((other) => lead(other, miner) > 0).length,
  );
}
