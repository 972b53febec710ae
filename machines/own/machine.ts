// A definition becomes a chart: a state for each step of each phase, then those that count the points.
import { or, setup, type AnyStateMachine, type MachineSnapshot } from 'xstate';
import { fromEvent } from '../kit/chart';
import type { Player } from '../kit/events';
import { at } from '../kit/lists';
import type { Definition, OwnGame } from './definition';
import type { Event } from './events';
import { entered, moved, withFinalCount, type Tally } from './tally';
import { firstToReachTarget, reachesTarget, targetQuestion } from './target';

export interface Context {
  readonly game: OwnGame;
  readonly definitionId: string;
  readonly players: readonly Player[];
  readonly tally: Tally;
  readonly round: number;
  /** The figures as each round ended, with any later corrections to that round and those before it. */
  readonly closed: readonly Tally[];
  /** The first round that ended with the target reached. */
  readonly reached: number | null;
  /** What `reached` was when the players chose to keep the rounds as they had played them. */
  readonly kept?: number | null;
  /** The first player's seat. */
  readonly first: number;
  /** In a phase of turns, how many seats on from the first player the turn is. */
  readonly turn: number;
  readonly hidden: boolean;
  /** Empty unless the players have named the winners. */
  readonly declared: readonly number[];
}

export function activeSeat({ first, turn, players }: Context): number {
  return (first + turn) % players.length;
}

/** The first turn from `from` on that belongs to a player who is still in. */
function turnFrom(context: Context, from: number): number | undefined {
  const turns = [...context.players.keys()].slice(from);
  return turns.find((turn) => !context.tally.out.includes(activeSeat({ ...context, turn })));
}

/** Whether every player is out, or only one is left in a game that the last one standing wins. */
function isDecided({ game, players, tally }: Context): boolean {
  const left = players.length - tally.out.length;
  return left === 0 || (game.definition.wins === 'last-standing' && left === 1 && players.length > 1);
}

/** A figure for a round that has ended also changes what that round, and each one since, ended on. */
function withFigure(context: Context, { seat, field, round, value }: Event & { type: 'enter' }): Partial<Context> {
  const enter = (tally: Tally): Tally => entered(tally, seat, field, round, value);
  if (round === 0 || round > context.closed.length) return { tally: enter(context.tally) };
  const closed = context.closed.map((tally, place) => (place + 1 < round ? tally : enter(tally)));
  return { tally: enter(context.tally), closed, reached: firstToReachTarget({ ...context, closed }) };
}

const types: { context?: Context; events?: Event; input?: Context } = {};
const { assign } = setup({ types });
const from = fromEvent<Context, Event>();

const parts = setup({
  types,
  guards: {
    isDecided: ({ context }) => isDecided(context),
    isLastRound: ({ context }) =>
      context.round === context.game.definition.rounds || reachesTarget(context, context.tally),
    endedSooner: ({ context }) => targetQuestion(context)?.code === 'ended-sooner',
    isNotOver: ({ context }) => targetQuestion(context)?.code === 'not-over',
    isPlayerStillIn: ({ context }) => !context.tally.out.includes(activeSeat(context)),
    hasNextPlayer: ({ context }) => turnFrom(context, context.turn + 1) !== undefined,
  },
  actions: {
    beginRound: assign(({ context }) => ({ round: context.round + 1 })),
    closeRound: assign(({ context }) => ({
      closed: [...context.closed, context.tally],
      reached: context.reached ?? (reachesTarget(context, context.tally) ? context.round : null),
    })),
    dropLaterRounds: assign(({ context: { game, tally, closed, reached, round } }) => {
      const last = reached ?? round;
      return {
        round: last,
        closed: closed.slice(0, last),
        tally: withFinalCount(game.definition, at(closed, last - 1), tally),
      };
    }),
    dropFinalCount: assign(({ context: { game, tally, closed, round } }) => ({
      tally: withFinalCount(game.definition, tally, at(closed, round - 1)),
    })),
    keepRounds: assign(({ context }) => ({ kept: context.reached })),
    beginTurns: assign(({ context }) => ({ turn: turnFrom(context, 0) ?? 0 })),
    passTurn: assign(({ context }) => ({ turn: turnFrom(context, context.turn + 1) ?? 0 })),
    moveTrack: assign(
      from('move', ({ game, tally }, { seat, track, by }) => ({
        tally: moved(game.definition, tally, seat, track, by),
      })),
    ),
    enterField: assign(from('enter', withFigure)),
    chooseFirstPlayer: assign(
      from('first', (context, { seat }) => ({
        first: seat,
        turn: turnFrom({ ...context, first: seat }, context.turn) ?? context.turn,
      })),
    ),
    hideTotals: assign(from('hide-totals', (_, { hidden }) => ({ hidden }))),
    declareWinners: assign(from('declare', (_, { winners }) => ({ declared: winners }))),
  },
});

/** A state that `next` may lead to, under the guard and with the actions that it names. */
interface Way {
  readonly target: string;
  readonly guard?: 'isDecided' | 'isLastRound' | 'isPlayerStillIn' | 'hasNextPlayer';
  readonly actions?: readonly ('closeRound' | 'beginRound' | 'passTurn')[];
}

/** Where in the definition a state of play stands. `step` is null in a phase that has no turns. */
export interface Place {
  readonly phase: number;
  readonly step: number | null;
}

function phaseState(
  { turns }: Definition['phases'][number],
  phase: number,
  decided: Way,
  onward: readonly Way[],
): object {
  if (!turns) return { meta: { phase, step: null }, on: { next: [decided, ...onward] } };
  const steps = Math.max(1, turns.length);
  const stepState = (step: number): object => {
    const further: Way[] = step + 1 < steps ? [{ guard: 'isPlayerStillIn', target: `step${step + 2}` }] : [];
    const nextPlayer: Way = { guard: 'hasNextPlayer', actions: ['passTurn'], target: 'step1' };
    return { meta: { phase, step }, on: { next: [decided, ...further, nextPlayer, ...onward] } };
  };
  const states = Object.fromEntries(Array.from({ length: steps }, (_, step) => [`step${step + 1}`, stepState(step)]));
  return { entry: 'beginTurns', initial: 'step1', states };
}

export function chartOf({
  phases,
  fields,
  tracks,
  scores,
  tiebreaks,
  rounds,
  target,
  wins,
}: Definition): AnyStateMachine {
  const counts = (when: 'round' | 'end'): boolean => fields.some((field) => field.when === when);
  // With nothing to rank them by, the players say who won.
  const isRanked =
    wins === 'last-standing' ? tracks.some(({ out }) => out !== null) || tiebreaks.length > 0 : scores.length > 0;
  const result = isRanked ? '#finished' : '#choosing';
  const ending = counts('end') ? '#counting' : result;
  const decided: Way = { guard: 'isDecided', target: ending };
  const roundEnd: Way[] = [
    { guard: 'isLastRound', actions: ['closeRound'], target: ending },
    { actions: ['closeRound', 'beginRound'], target: '#round' },
  ];

  // A game with no phases gets one unnamed phase, unless its rounds consist only of writing down points.
  const played =
    phases.length > 0 ? phases : tracks.length > 0 || (rounds !== null && !counts('round')) ? [{ name: '' }] : [];
  const names = [...played.map((_, phase) => `phase${phase + 1}`), ...(counts('round') ? ['scoring'] : [])];
  const onward = (place: number): Way[] =>
    place + 1 < names.length ? [{ target: `#round.${names[place + 1]}` }] : roundEnd;
  const states = names.map((name, place) => {
    const phase = played[place];
    return [name, phase ? phaseState(phase, place, decided, onward(place)) : { on: { next: [decided, ...roundEnd] } }];
  });
  const round = { id: 'round', initial: names[0], states: Object.fromEntries(states), on: { end: ending } };
  /** The answers to a correction that moves the match's end. `sooner` is where an earlier end leads. */
  const answers = (sooner?: string): object =>
    target === null || names.length === 0
      ? {}
      : {
          'follow-target': [
            { guard: 'endedSooner', actions: 'dropLaterRounds', target: sooner },
            { guard: 'isNotOver', actions: ['dropFinalCount', 'beginRound'], target: '#round' },
          ],
          'keep-rounds': { guard: or(['endedSooner', 'isNotOver']), actions: 'keepRounds' },
        };

  return parts.createMachine({
    id: 'own',
    context: ({ input }) => input,
    initial: 'playing',
    states: {
      playing: {
        initial: names.length > 0 ? 'round' : counts('end') ? 'counting' : 'choosing',
        states: {
          ...(names.length > 0 && { round }),
          ...(counts('end') && { counting: { id: 'counting', on: { next: result } } }),
          ...((result === '#choosing' || (names.length === 0 && !counts('end'))) && { choosing: { id: 'choosing' } }),
        },
        on: {
          move: { actions: 'moveTrack' },
          enter: { actions: 'enterField' },
          first: { actions: 'chooseFirstPlayer' },
          'hide-totals': { actions: 'hideTotals' },
          declare: { actions: 'declareWinners', target: 'finished' },
          abandon: 'abandoned',
          ...answers(ending),
        },
      },
      // A figure that was miscounted can still be corrected, and the ranks follow.
      finished: { id: 'finished', on: { enter: { actions: 'enterField' }, ...answers() } },
      abandoned: {},
    },
  });
}

/** Null before the start, as there is no chart until there is a definition. */
// oxlint-disable-next-line no-explicit-any -- The states are known only when the definition is.
export type State = MachineSnapshot<Context, Event, any, any, any, any, any, any> | null;
