import { at } from '../../kit/lists';
import type { Board } from '../boards/board';
import type { Card, Play } from '../cards/card';
import { cardsOf } from '../cards/catalogue';
import { teamOf } from '../teams';
import type { Deck } from './deck';
import { placeInDeck } from './order';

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

const idOf = (play: Play | null): string | null => play?.card.id ?? null;

/** `own` is the players' own cards. The log says which card comes next, and they say what it does. */
export function propose(
  deck: Deck,
  boards: readonly Board[],
  seat: number,
  round: number,
  own: readonly Card[],
): Proposal {
  const known = teamOf(seat).flatMap((place) => cardsOf(at(boards, place).id, own).map((card) => ({ place, card })));
  const current = (play: Play | null): Play | null => known.find((each) => idOf(each) === idOf(play)) ?? null;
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
