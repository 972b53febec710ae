import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { Play, type Card } from '../cards/card';
import { isPrinted, isSameCard } from '../cards/catalogue';
import { partnerOf } from '../teams';

/**
 * The cards seen from one Fight Deck. Null stands for a Turn that was entered by hand. Each is a copy of the card as it
 * was played, so use only its id to predict the next Turn.
 */
export const Deck = v.object({
  lastRound: v.array(v.nullable(Play)),
  thisRound: v.array(v.nullable(Play)),
  /** The player's choice for this Turn, which overrides the proposal. */
  picked: v.nullable(Play),
  /** The Turns of this Round whose cards have left the game, and the ids of those that left in earlier Rounds. */
  leaving: v.optional(v.array(Whole)),
  removed: v.optional(v.array(Name)),
});
export type Deck = v.InferOutput<typeof Deck>;

export const UNSEEN: Deck = { lastRound: [], thisRound: [], picked: null };

export function hasOwnCards({ lastRound, thisRound, picked }: Deck): boolean {
  return [...lastRound, ...thisRound, picked].some((play) => play && !isPrinted(play.card));
}

/** The latest copy of each card in a deck that its player has built. */
export function ownCardsIn({ lastRound, thisRound, picked }: Deck): Card[] {
  const cards = [...lastRound, ...thisRound, picked].flatMap((play) => play?.card ?? []);
  return cards.filter(
    (card, index) => !isPrinted(card) && cards.findLastIndex((each) => isSameCard(each, card)) === index,
  );
}

/** The seat whose deck holds one of the players' own cards, once that has been revealed. */
export function seatThatPlayed(decks: readonly Deck[], id: string): number | undefined {
  const seat = decks.findIndex((deck) => ownCardsIn(deck).some((card) => card.id === id));
  return seat < 0 ? undefined : seat;
}

/** Whether the card that the last Build step added has come up, so that the rest of the Round is known. */
export function isNewCardSeen({ lastRound, thisRound }: Deck): boolean {
  return thisRound.some((play, index) => {
    const known = lastRound[index];
    return !play || !known || !isSameCard(play.card, known.card);
  });
}

/** Whether only one card can come next, so that its player has nothing to name. */
export function isNextCardKnown(deck: Deck): boolean {
  const { lastRound, thisRound } = deck;
  return thisRound.length <= lastRound.length && ![...lastRound, ...thisRound].includes(null) && isNewCardSeen(deck);
}

/** A deck before Turn `turn`. If the clock was corrected, skipped Turns are null and later ones are dropped. */
export function deckBefore(deck: Deck, turn: number): Deck {
  return { ...deck, thisRound: Array.from({ length: turn - 1 }, (_, index) => deck.thisRound[index] ?? null) };
}

/** Notes the card of Turn `turn`, and whether it leaves the game. */
export function reveal(deck: Deck, turn: number, play: Play | null, leaves = false): Deck {
  const leaving = [...(deck.leaving?.filter((each) => each < turn) ?? []), ...(leaves ? [turn] : [])];
  return { ...deck, thisRound: [...deckBefore(deck, turn).thisRound, play], picked: null, leaving };
}

export function turnOver({ thisRound, leaving = [], removed = [] }: Deck): Deck {
  const gone = leaving.flatMap((turn) => thisRound[turn - 1]?.card.id ?? []);
  const lastRound = thisRound.filter((_, index) => !leaving.includes(index + 1));
  return { lastRound, thisRound: [], picked: null, removed: [...removed, ...gone] };
}

/** Whether this Round's last two cards were both the Partner's, or undefined if a Turn entered by hand hides that. */
export function followsPartner({ thisRound }: Deck, { place }: Play): boolean | undefined {
  const previous = thisRound.slice(-2);
  if (previous.length < 2 || previous.some((play) => play && play.place !== partnerOf(place))) return false;
  return previous.includes(null) ? undefined : true;
}

/**
 * Whether the copy of a card now being revealed has the star, or undefined if only its player can tell. A deck begins
 * with the starred copy, so a lone copy has it, unless that may be the card that the last Build step added.
 */
export function hasStar(deck: Deck, { card }: Play, round: number): boolean | undefined {
  const { lastRound, thisRound, removed = [] } = deck;
  if (!card.starting || card.copies === 1 || round === 1) return card.starting;
  const copiesIn = (plays: Deck['lastRound']): number =>
    plays.filter((play) => play && isSameCard(play.card, card)).length;
  const isAllKnown = ![...lastRound, ...thisRound].includes(null) && !removed.includes(card.id);
  return (isAllKnown && isNewCardSeen(deck) && copiesIn(lastRound) === 1 && copiesIn(thisRound) === 0) || undefined;
}
