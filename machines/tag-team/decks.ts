import { at } from '../kit/lists';
import type { Board } from './board';
import type { Play } from './cards/card';
import { CARDS } from './cards/catalogue';
import { placeInDeck } from './deck-order';
import { teamOf } from './teams';

/** What the table has seen of one Fight Deck. Null stands for a Turn that was entered by hand. */
export interface Deck {
  readonly lastRound: readonly (Play | null)[];
  readonly thisRound: readonly (Play | null)[];
  /** The player's choice for this Turn, which overrides the proposal. */
  readonly picked: Play | null;
}

export const UNSEEN: Deck = { lastRound: [], thisRound: [], picked: null };

export interface DeckView extends Deck {
  /** The card that the next step would play: the one picked, or else the one proposed. */
  readonly card: Play | null;
  /** The printed cards that the team can still reveal this Round. */
  readonly options: readonly Play[];
  /** Those of them that the rules expect: in Round 1, the Starting Cards. */
  readonly likely: readonly Play[];
}

const idOf = (play: Play | null): string | null => play?.card.id ?? null;

/** Card entry starts switched on when the app knows every card at the table. */
export function knowsAllCards(boards: readonly Board[]): boolean {
  return boards.every(({ id }) => CARDS.some(({ fighter }) => fighter === id));
}

/** Whether a copy of the card is still to come this Round. */
export function isAvailable({ thisRound }: Deck, { card }: Play): boolean {
  return thisRound.filter((play) => idOf(play) === card.id).length < card.copies;
}

function propose(deck: Deck, likely: readonly Play[]): Play | null {
  const place = placeInDeck(deck.lastRound.map(idOf), deck.thisRound.map(idOf));
  const next = deck.lastRound.slice(place).find((play) => play === null || isAvailable(deck, play));
  return next ?? (likely.length === 1 ? at(likely, 0) : null);
}

export function viewDeck(deck: Deck, boards: readonly Board[], seat: number, round: number): DeckView {
  const options = teamOf(seat)
    .flatMap((place) =>
      CARDS.filter(({ fighter }) => fighter === at(boards, place).id).map((card) => ({ place, card })),
    )
    .filter((play) => isAvailable(deck, play));
  const allPrinted = knowsAllCards(teamOf(seat).map((place) => at(boards, place)));
  const likely = round === 1 && allPrinted ? options.filter(({ card }) => card.starting) : options;
  return { ...deck, options, likely, card: deck.picked ?? propose(deck, round === 1 && allPrinted ? likely : []) };
}

/** Notes the card of Turn `turn`. If the clock was corrected, the Turns between are unknown or played again. */
export function reveal(deck: Deck, turn: number, play: Play | null): Deck {
  return { ...deck, thisRound: [...earlierThan(deck, turn), play], picked: null };
}

export function earlierThan({ thisRound }: Deck, turn: number): (Play | null)[] {
  return Array.from({ length: turn - 1 }, (_, index) => thisRound[index] ?? null);
}

export function turnOver({ thisRound }: Deck): Deck {
  return { lastRound: thisRound, thisRound: [], picked: null };
}
