import type { Board } from '../boards/board';
import type { Card, Play } from '../cards/card';
import { isSameCard, playsOf } from '../cards/catalogue';
import type { Deck } from './deck';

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

/** What one seat can reveal this Turn, by the cards as they are now. */
export interface Proposal {
  /** The card that the next step would play: the one picked, or else the one expected. */
  readonly card: Play | null;
  /** The team's cards with a copy still to come this Round, and those without. */
  readonly unplayed: readonly Play[];
  readonly played: readonly Play[];
  /** Rulebook, Setup: a Fight Deck begins as the two Starting Cards, and one of them is still to come. */
  readonly startingOnly: boolean;
  /** This Round's cards so far. Null stands for a Turn entered by hand, or a card that has been deleted. */
  readonly order: readonly (Play | null)[];
}

/** `own` is the players' own cards. The log says which card comes next, and they say what it does. */
export function propose(
  deck: Deck,
  boards: readonly Board[],
  seat: number,
  round: number,
  own: readonly Card[],
): Proposal {
  const known = playsOf(boards, seat, own);
  const current = (play: Play | null): Play | null =>
    (play && known.find(({ card }) => isSameCard(card, play.card))) ?? null;
  const idOf = (play: Play | null): Seen => (current(play) ?? play)?.card.id ?? null;
  const seen = deck.thisRound.map(idOf);
  const isToCome = ({ card }: Play): boolean =>
    [...seen, ...(deck.removed ?? [])].filter((id) => id === card.id).length < card.copies;
  const unplayed = known.filter(isToCome);
  const startingOnly = round === 1 && seen.length < 2;
  const order = deck.thisRound.map(current);

  // The next card in last Round's order, or else the Starting Card that follows its Partner's.
  const rest = deck.lastRound.slice(placeInDeck(deck.lastRound.map(idOf), seen)).map(current);
  const follows = ({ card, place }: Play): boolean =>
    startingOnly && card.starting && order.some((play) => play?.card.starting && play.place !== place);
  const expected = rest.find((play) => play === null || isToCome(play)) ?? unplayed.findLast(follows) ?? null;
  return {
    card: deck.picked ? current(deck.picked) : expected,
    unplayed,
    played: known.filter((play) => !isToCome(play)),
    startingOnly,
    order,
  };
}
