import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Board } from '../boards/board';
import type { Card, Play } from '../cards/card';
import { CARDS } from '../cards/catalogue';
import { playCards } from '../cards/play';
import { startOfTurn } from '../corrections/due';
import type { Context } from '../machine';
import { teamOf } from '../teams';
import { deckBefore, type Deck } from './deck';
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
  const known = teamOf(seat).flatMap((place) =>
    [...CARDS, ...own].filter(({ fighter }) => fighter === at(boards, place).id).map((card) => ({ place, card })),
  );
  const current = (play: Play | null): Play | null => known.find((each) => idOf(each) === idOf(play)) ?? null;
  const seen = deck.thisRound.map(idOf);
  const isToCome = ({ card }: Play): boolean => seen.filter((id) => id === card.id).length < card.copies;
  const unplayed = known.filter(isToCome);
  const startingOnly = round === 1 && seen.length < 2;
  const order = deck.thisRound.map(current);

  // The next card in last Round's order, or else the Starting Card that follows its Partner's.
  const rest = deck.lastRound.slice(placeInDeck(deck.lastRound.map(idOf), seen)).map(current);
  const follows = ({ card, place }: Play): boolean =>
    startingOnly && card.starting && order.some((play) => play?.card.starting && play.place !== place);
  const expected = rest.find((play) => play === null || isToCome(play)) ?? unplayed.find(follows) ?? null;
  return {
    card: deck.picked ? current(deck.picked) : expected,
    unplayed,
    played: known.filter((play) => !isToCome(play)),
    startingOnly,
    order,
  };
}

export type Unsaid =
  | { readonly code: 'card-needed'; readonly seat: number }
  /** `active` is the opposing Active Fighter, who is the target if the player doesn't say. */
  | { readonly code: 'target-needed'; readonly seat: number; readonly active: number };

type Played = ReturnType<typeof playCards> & { readonly plays: [Play, Play] };

/** The Actions of the two cards on the table, or what a seat still has to say. Without `own`, a pick stands as it was made. */
export function playTurn(
  context: Context,
  targets: readonly (number | null)[],
  own: readonly Card[] = context.decks.flatMap(({ picked }) => picked?.card ?? []),
): Result<Played, Unsaid> {
  const { boards, clock } = context;
  const decks = context.decks.map((deck) => deckBefore(deck, clock.turn));
  const [first, second] = decks.map((deck, seat) => propose(deck, boards, seat, clock.round, own).card);
  if (!first || !second) return fail({ code: 'card-needed', seat: first ? 1 : 0 });
  const plays: [Play, Play] = [first, second];
  const played = playCards(
    { ...context, fighters: startOfTurn(context).fighters },
    {
      plays,
      earlier: decks.map(({ thisRound }) => thisRound.map((play) => play?.place ?? null)),
      trees: context.trees.map((spaces) => spaces.flatMap(({ actions }) => actions)),
      targets: targets.map((target) => target ?? undefined),
    },
  );
  const [seat] = played.undecided;
  if (seat === undefined) return ok({ ...played, plays });
  return fail({ code: 'target-needed', seat, active: at(plays, 1 - seat).place });
}
