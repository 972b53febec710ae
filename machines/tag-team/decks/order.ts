/** A card's id, or null for a Turn that was entered by hand. */
type Seen = string | null;

/** The Build step adds one card, so one insertion is expected. Any other difference means that a wrong card was picked. */
const NEW_CARD = 1;
const MIS_PICK = 4;

/**
 * How far through last Round's order this Round has got. A Fight Deck is never shuffled, so this Round is the last one
 * with one card inserted; this finds the cheapest way to read it so, which also copes with duplicates and mis-picks.
 */
export function placeInDeck(known: readonly Seen[], seen: readonly Seen[]): number {
  // The cost of having used up each number of known cards: before the new card has come, and after.
  let before = [0, ...known.map((_, used) => (used + 1) * MIS_PICK)];
  let after = before.map(() => Infinity);
  for (const card of seen) {
    const advance = (costs: readonly number[], inserted: readonly number[]): number[] => {
      const next: number[] = [];
      for (const [used, cost] of costs.entries()) {
        const expected = known[used - 1];
        const differs = card !== null && expected !== null && expected !== card;
        const matched = (costs[used - 1] ?? Infinity) + (differs ? MIS_PICK : 0);
        const skipped = (next[used - 1] ?? Infinity) + MIS_PICK;
        next.push(Math.min(matched, skipped, cost + MIS_PICK, (inserted[used] ?? Infinity) + NEW_CARD));
      }
      return next;
    };
    [before, after] = [advance(before, []), advance(after, before)];
  }
  const costs = before.map((cost, used) => Math.min(cost, after[used] ?? Infinity));
  return costs.lastIndexOf(Math.min(...costs));
}
