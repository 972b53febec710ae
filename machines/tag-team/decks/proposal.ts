import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Play } from '../cards/card';
import { playCards } from '../cards/play';
import type { Context } from '../machine';
import { earlierThan, viewDeck, type Deck } from './deck';
import { SEATS } from '../teams';

type Played = ReturnType<typeof playCards> & { readonly plays: [Play, Play] };

/** A deck as it stood before this Turn, whatever the clock has been corrected to. */
export function deckNow({ decks, clock }: Context, seat: number): Deck {
  const deck = at(decks, seat);
  return { ...deck, thisRound: earlierThan(deck, clock.turn) };
}

/** The Actions of the two cards on the table, or the seat that still has to say something. */
export function playTurn(
  context: Context,
  targets: readonly (number | null)[],
): Result<Played, { code: 'card-needed' | 'target-needed'; seat: number }> {
  const decks = SEATS.map((seat) => viewDeck(deckNow(context, seat), context.boards, seat, context.clock.round));
  const [first, second] = decks.map(({ card }) => card);
  if (!first || !second) return fail({ code: 'card-needed', seat: first ? 1 : 0 });
  const played = playCards(context, {
    plays: [first, second],
    earlier: decks.map(({ thisRound }) => thisRound.map((play) => play?.place ?? null)),
    trees: context.trees.map((spaces) => spaces.flatMap(({ actions }) => actions)),
    targets: targets.map((target) => target ?? undefined),
  });
  const [seat] = played.undecided;
  return seat === undefined ? ok({ ...played, plays: [first, second] }) : fail({ code: 'target-needed', seat });
}
