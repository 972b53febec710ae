import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import type { Declare, Player } from '../kit/events';
import { at, update } from '../kit/lists';
import type { Announced } from './cards/instants';
import { ARTHURS_LEGACY } from './cards/printed/arthurs-legacy';
import { FIRST_TURN, hasTurnsLeft, LAST_ROUND, nextRound, nextTurn, type Clock } from './clock';
import { reveal, turnOver, UNSEEN, type Deck } from './decks/deck';
import type { InputMode, Event, PlayedTurn, TreeSpace } from './events';
import { resetCardCounts } from './fighters/pieces';
import { fitBoards, setUp, underCap, type Fighter } from './fighters/fighter';
import { answersOwed } from './owed';
import { seatOf, SEATS, teamOf } from './teams';
import { isPossible, type Action } from './turn/actions';
import type { Position } from './turn/outcome';

export interface Context extends Position {
  readonly players: readonly Player[];
  readonly clock: Clock;
  /** Entered this Turn, and not yet applied. */
  readonly pending: readonly Action[];
  readonly lastTurn: PlayedTurn | null;
  readonly entry: InputMode;
  /** Whether each team came from its own player's phone. */
  readonly brought?: boolean | undefined;
  /** By seat. */
  readonly decks: readonly Deck[];
  /** By seat, whether its player has agreed to show their deck's order. */
  readonly showsOrder: readonly boolean[];
  /** What each place's Trees give now. */
  readonly trees: readonly (readonly TreeSpace[])[];
  /** The places that have gained Ancient Knowledge and not yet updated their Trees. */
  readonly treesDue: readonly number[];
  readonly instants: readonly Announced[];
  /** Seats. Both are listed in a draw, and neither while there is no result. */
  readonly winners: readonly number[];
  /** Whether the winners of a declared result win or draw, if the players said. */
  readonly result?: Declare['result'];
}

const EMPTY_TABLE: Context = Object.freeze({
  players: [],
  boards: [],
  fighters: [],
  rulings: {},
  clock: FIRST_TURN,
  pending: [],
  lastTurn: null,
  entry: 'direct',
  decks: [UNSEEN, UNSEEN],
  showsOrder: [false, false],
  trees: [[], [], [], []],
  treesDue: [],
  instants: [],
  winners: [],
});

/** The Fighters as the table shows them. */
export function fightersOf({ boards, fighters }: Context): Fighter[] {
  return fighters.map((fighter, place) => underCap(at(boards, place), fighter));
}

function seatsStanding({ lastTurn }: Context): number[] {
  return SEATS.filter((seat) => !teamOf(seat).some((place) => lastTurn?.reports[place]?.out));
}

/**
 * Either Step waits in `asking` while a question is open, and `decide` moves play on only from `ready`. The chart itself
 * still takes a Turn there, because stored Fights have such Turns.
 */
const questions = {
  initial: 'ready',
  states: {
    ready: { always: { guard: 'isAnswerOwed', target: 'asking' } },
    asking: { tags: 'asking', always: { guard: 'isAllAnswered', target: 'ready' } },
  },
} as const;

const types: { context?: Context; events?: Event } = {};

/** Rulebook, Gameplay. The sequence of play is under `createMachine`. */
export const machine = setup({
  types,
  guards: {
    areTwoPlayers: ({ event }) => event.type === 'start' && event.players.length === 2,
    isActionPossible: ({ context, event }) => event.type === 'enter' && isPossible(context.boards, event.action),
    isOwnCard: ({ event }) => event.type === 'pick' && seatOf(event.play.place) === event.seat,
    isActionPending: ({ context, event }) => event.type === 'remove' && event.index < context.pending.length,
    doFightersFitBoards: ({ context, event }) => 'fighters' in event && fitBoards(context.boards, event.fighters),
    doesReplayFitBoards: ({ context, event }) =>
      event.type === 'revise' && fitBoards(context.boards, event.table.fighters),
    areWinnersSeated: ({ event }) => event.type === 'declare' && event.winners.every((seat) => SEATS.includes(seat)),
    isAnswerOwed: ({ context }) => answersOwed(context).length > 0,
    isAllAnswered: ({ context }) => answersOwed(context).length === 0,
    isKoOverruled: ({ context }) => context.lastTurn?.verdict !== undefined,
    areBothTeamsKnockedOut: ({ context }) => seatsStanding(context).length === 0,
    isOneTeamKnockedOut: ({ context }) => seatsStanding(context).length === 1,
    hasCardsToPlay: ({ context }) => hasTurnsLeft(context.clock),
    areFightDecksEmpty: ({ context }) => !hasTurnsLeft(context.clock),
    isBuildDeckDepleted: ({ context }) => context.clock.round >= LAST_ROUND,
  },
  actions: {
    setUpBoards: assign(({ event }) => {
      assertEvent(event, 'start');
      const boards = event.teams.flat();
      const isLegacy = boards.every(({ id }) => ARTHURS_LEGACY.some(({ fighter }) => fighter === id));
      const { players, rulings = {}, entry = isLegacy ? 'cards' : 'direct', brought } = event;
      return { players, boards, fighters: setUp(boards), rulings, entry, brought };
    }),
    addAction: assign(({ context, event }) => {
      assertEvent(event, 'enter');
      return { pending: [...context.pending, event.action] };
    }),
    removeAction: assign(({ context, event }) => {
      assertEvent(event, 'remove');
      return { pending: context.pending.toSpliced(event.index, 1) };
    }),
    clearActions: assign(({ context, event }) => {
      const seat = event.type === 'clear' ? event.seat : undefined;
      return { pending: seat === undefined ? [] : context.pending.filter(({ target }) => seatOf(target) !== seat) };
    }),
    applyTurn: assign(({ context, event }) => {
      assertEvent(event, 'turn');
      const { fighters, reports, verdict, cards } = event;
      const { clock, decks } = context;
      return {
        fighters,
        clock: nextTurn(clock, cards?.removed),
        lastTurn: { before: fightersOf(context), fighters, reports, verdict, cards },
        decks: decks.map((deck, seat) => reveal(deck, clock.turn, cards?.plays[seat] ?? null, cards?.removed)),
        treesDue: [...context.treesDue, ...(cards?.knowledge ?? [])],
      };
    }),
    pickCard: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return { entry: 'cards', decks: update(context.decks, event.seat, (deck) => ({ ...deck, picked: event.play })) };
    }),
    growTrees: assign(({ context, event }) => {
      assertEvent(event, 'trees');
      const due = context.treesDue.indexOf(event.place);
      const treesDue = context.treesDue.filter((_, index) => index !== due);
      return { fighters: event.fighters, trees: context.trees.with(event.place, event.spaces), treesDue };
    }),
    putTrackInPlay: assign(({ event }) => {
      assertEvent(event, 'track');
      return { fighters: event.fighters };
    }),
    payInstant: assign(({ context, event }) => {
      assertEvent(event, 'instant');
      const announced = { round: context.clock.round, seat: seatOf(event.play.place), card: event.play.card.id };
      return { fighters: event.fighters, instants: [...context.instants, announced] };
    }),
    replayTurns: assign(({ event }) => {
      assertEvent(event, 'revise');
      return { ...event.table, winners: [] };
    }),
    switchInputMode: assign(({ event }) => {
      assertEvent(event, 'entry');
      return { entry: event.entry };
    }),
    showOrHideOrder: assign(({ context, event }) => {
      assertEvent(event, 'show-order');
      return { showsOrder: context.showsOrder.map((was, seat) => ((event.seat ?? seat) === seat ? event.shown : was)) };
    }),
    beginRound: assign(({ context }) => ({
      clock: nextRound(context.clock),
      fighters: context.fighters.map((fighter, place) => resetCardCounts(at(context.boards, place), fighter)),
      decks: context.decks.map(turnOver),
    })),
    correctFighters: assign(({ event }) => {
      assertEvent(event, 'correct');
      return { fighters: event.fighters };
    }),
    correctClock: assign(({ event }) => {
      assertEvent(event, 'clock');
      return { clock: event.clock };
    }),
    recordRuling: assign(({ context, event }) => {
      assertEvent(event, 'ruling');
      return { rulings: { ...context.rulings, ...event.rulings } };
    }),
    awardWin: assign(({ context }) => ({ winners: seatsStanding(context) })),
    awardVerdict: assign(({ context }) => ({
      winners: SEATS.filter((seat) => seat === context.lastTurn?.verdict?.winner),
    })),
    judgeDraw: assign({ winners: SEATS }),
    acceptDeclaration: assign(({ event }) => {
      assertEvent(event, 'declare');
      return { winners: SEATS.filter((seat) => event.winners.includes(seat)), result: event.result };
    }),
  },
}).createMachine({
  id: 'tagTeam',
  context: EMPTY_TABLE,
  options: { maxIterations: 20 },
  initial: 'setup',
  states: {
    setup: {
      on: { start: { guard: 'areTwoPlayers', actions: 'setUpBoards', target: 'round' } },
    },
    round: {
      initial: 'fight',
      states: {
        // Rulebook, Fight! Step: a Turn for each card, until a KO or the Fight Decks are empty.
        fight: {
          ...questions,
          on: {
            enter: { guard: 'isActionPossible', actions: 'addAction' },
            remove: { guard: 'isActionPending', actions: 'removeAction' },
            clear: { actions: 'clearActions' },
            pick: { guard: 'isOwnCard', actions: 'pickCard' },
            turn: { guard: 'doFightersFitBoards', actions: ['applyTurn', 'clearActions'] },
          },
          always: [
            { guard: 'isKoOverruled', actions: 'awardVerdict', target: '#result.ko' },
            { guard: 'areBothTeamsKnockedOut', actions: 'judgeDraw', target: '#result.doubleKo' },
            { guard: 'isOneTeamKnockedOut', actions: 'awardWin', target: '#result.ko' },
            { guard: 'areFightDecksEmpty', target: 'build' },
          ],
        },
        // Rulebook, Build! Step: each Fight Deck gains a card.
        build: {
          ...questions,
          on: {
            instant: { guard: 'doFightersFitBoards', actions: 'payInstant' },
            'next-round': { actions: 'beginRound', target: 'fight' },
          },
          always: [
            // The players have lengthened the Round, or turned the clock back.
            { guard: 'hasCardsToPlay', target: 'fight' },
            { guard: 'isBuildDeckDepleted', actions: 'judgeDraw', target: '#result.depleted' },
          ],
        },
      },
      // Cards overrule rules, so these corrections are taken in either Step.
      on: {
        correct: { guard: 'doFightersFitBoards', actions: 'correctFighters' },
        clock: { actions: 'correctClock' },
        trees: { guard: 'doFightersFitBoards', actions: 'growTrees' },
        track: { guard: 'doFightersFitBoards', actions: 'putTrackInPlay' },
        revise: { guard: 'doesReplayFitBoards', actions: 'replayTurns', target: '.fight' },
        entry: { actions: 'switchInputMode' },
        'show-order': { actions: 'showOrHideOrder' },
        ruling: { actions: 'recordRuling' },
        declare: { guard: 'areWinnersSeated', actions: 'acceptDeclaration', target: 'result.declared' },
        abandon: 'result.abandoned',
      },
    },
    // Rulebook, End of Game.
    result: {
      id: 'result',
      entry: 'clearActions',
      initial: 'declared',
      states: { ko: {}, doubleKo: {}, depleted: {}, declared: {}, abandoned: {} },
      // A card can overturn a KO (rulebook, Golden Rule).
      on: {
        declare: { guard: 'areWinnersSeated', actions: 'acceptDeclaration', target: '.declared' },
        revise: { guard: 'doesReplayFitBoards', actions: 'replayTurns', target: 'round.fight' },
      },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
