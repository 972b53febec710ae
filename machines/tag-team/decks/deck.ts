import type { Play } from '../cards/card';
import { isPrinted } from '../cards/catalogue';

/**
 * What the table has seen of one Fight Deck. Null stands for a Turn that was entered by hand. These are the cards as
 * they were played, so only their ids say anything of the next Turn.
 */
export interface Deck {
  readonly lastRound: readonly (Play | null)[];
  readonly thisRound: readonly (Play | null)[];
  /** The player's choice for this Turn, which overrides the proposal. */
  readonly picked: Play | null;
}

export const UNSEEN: Deck = { lastRound: [], thisRound: [], picked: null };

export function hasOwnCards({ lastRound, thisRound, picked }: Deck): boolean {
  return [...lastRound, ...thisRound, picked].some((play) => play && !isPrinted(play.card));
}

/** A deck as it stood before Turn `turn`. If the clock was corrected, the Turns between are unknown or played again. */
export function deckBefore(deck: Deck, turn: number): Deck {
  return { ...deck, thisRound: Array.from({ length: turn - 1 }, (_, index) => deck.thisRound[index] ?? null) };
}

/** Notes the card of Turn `turn`. */
export function reveal(deck: Deck, turn: number, play: Play | null): Deck {
  return { ...deck, thisRound: [...deckBefore(deck, turn).thisRound, play], picked: null };
}

export function turnOver({ thisRound }: Deck): Deck {
  return { lastRound: thisRound, thisRound: [], picked: null };
}
