import { at } from '../../kit/lists';
import type { Board } from '../boards/board';
import type { Play } from '../cards/card';
import { CARDS } from '../cards/catalogue';
import { placeInDeck } from './order';
import { teamOf } from '../teams';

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
  /** Rulebook, Setup: a Fight Deck begins as the two Starting Cards, and one of them is still to come. */
  readonly startingOnly: boolean;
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

/** The next card in last Round's order, or else the Starting Card that follows its Partner's. */
function propose(deck: Deck, starting: readonly Play[]): Play | null {
  const place = placeInDeck(deck.lastRound.map(idOf), deck.thisRound.map(idOf));
  const next = deck.lastRound.slice(place).find((play) => play === null || isAvailable(deck, play));
  const follows = (second: Play): boolean =>
    deck.thisRound.some((play) => play?.card.starting && play.place !== second.place);
  return next ?? starting.find(follows) ?? null;
}

export function viewDeck(deck: Deck, boards: readonly Board[], seat: number, round: number): DeckView {
  const options = teamOf(seat)
    .flatMap((place) =>
      CARDS.filter(({ fighter }) => fighter === at(boards, place).id).map((card) => ({ place, card })),
    )
    .filter((play) => isAvailable(deck, play));
  const startingOnly = round === 1 && deck.thisRound.length < 2;
  const starting = options.filter(({ card }) => startingOnly && card.starting);
  return { ...deck, options, startingOnly, card: deck.picked ?? propose(deck, starting) };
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
