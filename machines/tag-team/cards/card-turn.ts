import * as v from 'valibot';
import { Name } from '../../kit/events';
import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import { Flag } from '../boards/board';
import { deckBefore, followsPartner, hasStar } from '../decks/deck';
import { propose } from '../decks/proposal';
import type { Context } from '../machine';
import { Place, seatOf, SEATS } from '../teams';
import { Action } from '../turn/actions';
import { closeTurn, openTurn, type ClosedTurn } from '../turn/resolve';
import { CardNote, Deed, Play, type Card } from './card';
import { CardPlay, type CardQuestion } from './play';
import type { Script } from './side';

/** The players' answers to the questions that a Turn asked. */
export const Answers = v.object({
  /** By seat. */
  targets: v.optional(v.array(v.nullable(Place))),
  /** By seat: whether the copy revealed has the star. */
  starred: v.optional(v.array(v.nullable(v.boolean()))),
  /** By seat: whether the two previous cards were both the Partner's, where a Turn entered by hand hides that. */
  afterPartner: v.optional(v.array(v.nullable(v.boolean()))),
  /** The Schemes revealed, in order. */
  schemes: v.optional(v.array(Name)),
});
export type Answers = v.InferOutput<typeof Answers>;

/** What a Turn played with cards adds to its event. */
export const CardTurn = v.object({
  plays: v.strictTuple([Play, Play]),
  notes: v.array(CardNote),
  /** The places that gained Ancient Knowledge. */
  knowledge: v.array(Place),
  /** By seat. Absent from releases that didn't say. */
  deeds: v.optional(v.array(v.array(Deed))),
  /** The Actions that the players added to the cards' own. */
  added: v.optional(v.array(Action)),
  answers: v.optional(Answers),
  /** Both cards have left the game. */
  removed: Flag,
});
export type CardTurn = v.InferOutput<typeof CardTurn>;

export type TurnQuestion =
  | CardQuestion
  | { readonly code: 'star-needed'; readonly seat: number; readonly name: string }
  /** `place` is the Fighter whose card asks about the two before it. */
  | { readonly code: 'order-needed'; readonly seat: number; readonly place: number; readonly name: string };
export type Unsaid = TurnQuestion | { readonly code: 'card-needed'; readonly seat: number };

export interface PlayedCards extends ClosedTurn {
  readonly actions: Action[];
  readonly cards: CardTurn;
}

/** Whether more copies of a card have been revealed this Round than were announced as Instant bonuses. */
function missedInstant({ decks, clock, instants }: Context, { place, card }: Play): boolean {
  const { thisRound } = deckBefore(at(decks, seatOf(place)), clock.turn);
  const announced = instants.filter((each) => each.card === card.id).length + Number(card.starting);
  return (
    card.actions.some(({ instant }) => instant) &&
    thisRound.filter((play) => play?.card.id === card.id).length >= announced
  );
}

/** Plays the two revealed cards, or returns the question still to answer. `own` defaults to the cards as picked. */
export function playTurn(
  context: Context,
  answers: Answers,
  own: readonly Card[] = context.decks.flatMap(({ picked }) => picked?.card ?? []),
): Result<PlayedCards, Unsaid> {
  const { boards, clock } = context;
  const decks = context.decks.map((deck) => deckBefore(deck, clock.turn));
  const [first, second] = decks.map((deck, seat) => propose(deck, boards, seat, clock.round, own).card);
  if (!first || !second) return fail({ code: 'card-needed', seat: first ? 1 : 0 });
  const plays: [Play, Play] = [first, second];

  const starred = plays.map(
    (play, seat) => hasStar(at(decks, seat), play, clock.round) ?? answers.starred?.[seat] ?? undefined,
  );
  const unsure = SEATS.find(
    (seat) =>
      starred[seat] === undefined && at(plays, 1 - seat).card.actions.some(({ when }) => when === 'starting-card'),
  );
  if (unsure !== undefined) return fail({ code: 'star-needed', seat: unsure, name: at(plays, unsure).card.name });

  const afterPartner = plays.map(
    (play, seat) => followsPartner(at(decks, seat), play) ?? answers.afterPartner?.[seat] ?? undefined,
  );
  for (const [seat, { place, card }] of plays.entries()) {
    if (afterPartner[seat] === undefined && card.actions.some(({ when }) => when === 'after-partner'))
      return fail({ code: 'order-needed', seat, place, name: card.name });
  }

  const scripts = plays.map(({ place, card }, seat): Script => ({
    place,
    opponent: at(plays, 1 - seat).place,
    actions: card.actions.filter(({ instant }) => !instant),
    card: card.id,
    starred: starred[seat] === true,
    afterPartner: afterPartner[seat] === true,
    trees: at(context.trees, place).flatMap(({ actions }) => actions),
    choice: answers.targets?.[seat],
  }));
  const turn = openTurn(context);
  const play = new CardPlay(turn, answers.schemes);
  play.playCards(scripts, context.pending);
  if (play.question) return fail(play.question);

  const closed = closeTurn(turn);
  const { account, schemes } = play;
  for (const each of plays) if (missedInstant(context, each)) account.note({ kind: 'no-instant', place: each.place });
  const { notes, knowledge, removed } = account;
  const said = { ...answers, schemes };
  const cards = {
    plays,
    notes,
    knowledge,
    deeds: account.deeds(turn.landings),
    ...(context.pending.length > 0 && { added: [...context.pending] }),
    answers: said,
    ...(removed && { removed }),
  };
  return ok({ ...closed, actions: turn.actions, cards });
}
