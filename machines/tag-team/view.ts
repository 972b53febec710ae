import type { Player } from '../kit/events';
import { at, sum } from '../kit/lists';
import { placeAmong, type HowItEnded, type Standing } from '../kit/standing';
import type { Card, Play } from './cards/card';
import { isSameCard, playsOf } from './cards/catalogue';
import { mayAnnounce } from './cards/instants';
import type { Clock } from './clock';
import { deckBefore, ownCardsIn, UNSEEN, type Deck } from './decks/deck';
import { propose, type Proposal } from './decks/proposal';
import type { PlayedTurn } from './events';
import { faceName, viewFighter, type FighterView } from './fighters/view';
import { fightersOf, type Context, type State } from './machine';
import { answersOwed, type Owed } from './owed';
import { PLACES, seatOf, teamOf } from './teams';
import type { Action } from './turn/actions';
import type { Rulings } from './turn/hp-loss';
import { resolveTurn } from './turn/resolve';

export type StepName = 'setup' | 'fight' | 'build' | 'ko' | 'doubleKo' | 'depleted' | 'declared' | 'abandoned';

export interface View extends Pick<Context, 'entry' | 'brought' | 'showsOrder' | 'trees' | 'treesDue' | 'instants'> {
  readonly step: StepName;
  readonly players: readonly Player[];
  readonly clock: Clock;
  readonly isLastTurn: boolean;
  /** The questions that hold up play. */
  readonly owed: readonly Owed[];
  /** By place; empty before the start. */
  readonly fighters: readonly FighterView[];
  readonly pending: readonly Action[];
  /** By seat; empty before the start. The Build step is a test of memory, so there a deck is unseen unless it is shown. */
  readonly decks: readonly Deck[];
  /** What the pending Actions would do. The cards are left out, so as not to spoil the reveal. */
  readonly preview: PlayedTurn | null;
  readonly lastTurn: PlayedTurn | null;
  readonly rulings: Rulings;
}

function stepOf(state: State): StepName {
  const { value } = state;
  if (typeof value === 'string') return value;
  if ('result' in value) return value.result;
  return state.matches({ round: 'fight' }) ? 'fight' : 'build';
}

/** Whether a seat's deck order is kept from a phone. `remoteSeats` are the seats whose players have other phones. */
export function hidesOrder(
  { step, showsOrder }: Pick<View, 'step' | 'showsOrder'>,
  seat: number,
  remoteSeats: readonly number[] = [],
): boolean {
  return !showsOrder[seat] && (step === 'build' || (step === 'fight' && remoteSeats.includes(seat)));
}

export function view(state: State): View {
  const { context } = state;
  const { players, clock, pending, lastTurn, rulings, entry, showsOrder, trees, treesDue, instants } = context;
  const common = {
    step: stepOf(state),
    players,
    clock,
    isLastTurn: clock.turn === clock.turns,
    owed: state.hasTag('asking') ? answersOwed(context) : [],
    pending,
    lastTurn,
    rulings,
    entry,
    brought: context.brought,
    showsOrder,
    trees,
    treesDue,
    instants,
  };
  if (state.matches('setup')) return { ...common, fighters: [], decks: [], preview: null };
  const resolution = resolveTurn(context, pending);
  return {
    ...common,
    fighters: PLACES.map((place) => viewFighter(context, resolution, place)),
    decks: context.decks.map((deck, seat) => (hidesOrder(common, seat) ? UNSEEN : deckBefore(deck, clock.turn))),
    preview: { before: fightersOf(context), fighters: resolution.fighters, reports: resolution.reports },
  };
}

/** By seat: the cards on offer, given the players' own cards as they are now. */
export function proposals({ decks, fighters, clock }: View, own: readonly Card[]): Proposal[] {
  const boards = fighters.map(({ board }) => board);
  return decks.map((deck, seat) => propose(deck, boards, seat, clock.round, own));
}

/**
 * The players' own cards for a Turn. Those of a seat on another phone are the copies that it has put into the log, as
 * this phone's library may lack them, or hold others under the same names.
 */
export function cardsInUse({ decks, fighters, brought }: View, own: Card[], remoteSeats: readonly number[]): Card[] {
  if (remoteSeats.length === 0) {
    // Once sharing has stopped, the log is all that this phone has of the other player's cards.
    const left = decks.flatMap(ownCardsIn).filter(({ builtAt }) => brought === true || builtAt !== undefined);
    return [...own, ...left.filter((card) => !own.some((each) => isSameCard(each, card)))];
  }
  return decks.flatMap((deck, seat) =>
    remoteSeats.includes(seat)
      ? ownCardsIn(deck)
      : own.filter(({ fighter }) => teamOf(seat).some((place) => at(fighters, place).board.id === fighter)),
  );
}

/** The open question that a seat answers next. */
export function owedBy({ owed }: View, seat: number): Owed | undefined {
  return owed.find(({ place }) => seatOf(place) === seat);
}

/** The cards whose Instant bonus a seat could announce now. */
export function instantsFor({ step, fighters, instants, clock }: View, seat: number, own: readonly Card[]): Play[] {
  const boards = fighters.map(({ board }) => board);
  return step === 'build' ? playsOf(boards, seat, own).filter((play) => mayAnnounce(instants, clock.round, play)) : [];
}

export function standing(state: State): Standing {
  const { players, boards, winners, result } = state.context;
  const isDeclared = stepOf(state) === 'declared';
  const isOver = isDeclared || winners.length > 0;
  const fighters = fightersOf(state.context);
  const unresolved = stepOf(state) === 'abandoned' ? 'abandoned' : 'unfinished';
  return {
    ...(isOver && { ending: endingOf(state.context, stepOf(state)) }),
    status: isOver ? 'finished' : unresolved,
    seats: players.map(({ id, name }, seat) => ({
      playerId: id,
      name,
      score: sum(teamOf(seat).map((place) => Math.max(0, at(fighters, place).hp))),
      ...(isOver ? placeAmong({ winners, ...(isDeclared && { result }) }, seat) : { rank: null }),
      tags: teamOf(seat).map((place) => at(boards, place).name),
    })),
  };
}

export type EndingCode = 'ko' | 'doubleKo' | 'depleted' | 'declared' | 'defied' | 'fatal-token';

/** How a Fight with a result ended. `names` is the Fighters who went down, and after them the fatal token. */
function endingOf({ boards, lastTurn, clock: { round } }: Context, step: StepName): HowItEnded & { code: EndingCode } {
  if (!lastTurn || (step !== 'ko' && step !== 'doubleKo')) {
    return { code: step === 'depleted' ? step : 'declared', round, names: [] };
  }
  const { verdict, reports, fighters } = lastTurn;
  const fallen = boards.flatMap((board, place) => {
    const token = reports[place]?.notes.find((note) => note.kind === 'fatal-token');
    const name = board.choosesFace ? board.name : faceName(board, fighters[place]?.face ?? null);
    return reports[place]?.out ? [{ name, token: token && 'name' in token ? token.name : undefined }] : [];
  });
  const doomed = fallen.find(({ token }) => token);
  if (doomed?.token && step === 'ko' && verdict?.cause !== 'defied') {
    return { code: 'fatal-token', round, names: [doomed.name, doomed.token] };
  }
  return { code: verdict?.cause ?? step, round, names: fallen.map(({ name }) => name) };
}
