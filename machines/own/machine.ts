// A definition becomes a chart: a state for each step of each phase, then those that count the points.
import { or, setup, type AnyStateMachine, type MachineSnapshot } from 'xstate';
import { fromEvent } from '../kit/chart';
import { update } from '../kit/lists';
import * as change from './changes';
import type { Context } from './context';
import { phasesPlayed, type Definition, type Field } from './definition';
import { isLastRound, needsOrder, needsVerdict, targetQuestion } from './ending';
import type { Event } from './events';
import { activeSeat, isDecided, isOut, turnFrom } from './seats';
import { moved } from './tally';

const types: { context?: Context; events?: Event; input?: Context } = {};
const { assign } = setup({ types });
const from = fromEvent<Context, Event>();

const parts = setup({
  types,
  guards: {
    isDecided: ({ context }) => isDecided(context),
    isLastRound: ({ context }) => isLastRound(context),
    isPlayerStillIn: ({ context }) => !isOut(context, activeSeat(context)),
    hasNextPlayer: ({ context }) => turnFrom(context, context.turn + 1) !== undefined,
    endedSooner: ({ context }) => targetQuestion(context)?.code === 'ended-sooner',
    isNotOver: ({ context }) => targetQuestion(context)?.code === 'not-over',
    needsOrder: ({ context }) => needsOrder(context),
    needsVerdict: ({ context }) => needsVerdict(context),
    mayBeLate: ({ event }) => event.type === 'enter' && event.saw !== undefined,
    isWonOnFigures: ({ context }) => context.game.definition.wins !== 'last-standing',
  },
  actions: {
    takeStep: assign(({ context }) => ({ step: context.step + 1 })),
    forgetDenials: assign({ denied: [] }),
    closeRound: assign(({ context }) => change.closeRound(context)),
    beginRound: assign(({ context }) => change.beginRound(context)),
    beginTurns: assign(({ context }) => ({ turn: turnFrom(context, 0) ?? 0 })),
    passTurn: assign(({ context }) => ({ turn: turnFrom(context, context.turn + 1) ?? 0 })),
    moveTrack: assign(from('move', (context, event) => ({ tally: moved(context, event) }))),
    enterField: assign(from('enter', change.enter)),
    chooseFirstPlayer: assign(from('first', change.chooseFirst)),
    recordRole: assign(
      from('role', ({ seats }, { seat, role }) => ({ seats: update(seats, seat, (each) => ({ ...each, role })) })),
    ),
    hideTotals: assign(from('hide-totals', (_, { hidden }) => ({ hidden }))),
    join: assign(from('join', change.join)),
    leave: assign(from('leave', change.leave)),
    dropLaterRounds: assign(({ context }) => change.dropLaterRounds(context)),
    dropFinalCount: assign(({ context }) => change.dropFinalCount(context)),
    keepRounds: assign(({ context }) => ({ kept: context.reached })),
    claimVictory: assign(from('claim', (_, { seat }) => ({ claimed: seat }))),
    denyVictory: assign(from('deny', ({ denied }, { seats }) => ({ denied: [...denied, ...seats] }))),
    recordOrder: assign(from('order', (_, { groups }) => ({ order: groups }))),
    concede: assign(from('declare', (_, { winners, result }) => ({ declared: { winners, result, conceded: true } }))),
    declareWinners: assign(
      from('declare', ({ declared }, { winners, result }) => ({
        declared: { winners, result, conceded: declared?.conceded ?? false },
      })),
    ),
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

/** A state of a round, which the large button leaves by the first of its ways that is open. */
function stepState(ways: readonly Way[], meta?: Place): object {
  return { meta, entry: 'forgetDenials', exit: 'takeStep', on: { next: ways } };
}

function phaseState(
  { turns }: Definition['phases'][number],
  phase: number,
  decided: Way,
  onward: readonly Way[],
): object {
  if (!turns) return stepState([decided, ...onward], { phase, step: null });
  const steps = Math.max(1, turns.length);
  const turnStep = (step: number): object => {
    const further: Way[] = step + 1 < steps ? [{ guard: 'isPlayerStillIn', target: `step${step + 2}` }] : [];
    const nextPlayer: Way = { guard: 'hasNextPlayer', actions: ['passTurn'], target: 'step1' };
    const ways = [decided, ...further, { ...nextPlayer, reenter: true }, ...onward];
    return stepState(ways, { phase, step });
  };
  const states = Object.fromEntries(Array.from({ length: steps }, (_, step) => [`step${step + 1}`, turnStep(step)]));
  return { entry: 'beginTurns', initial: 'step1', states };
}

/** The states of one round, in order. `ending` is where play goes when it stops. */
function roundStates(definition: Definition, ending: string): [string, object][] {
  const has = (when: Field['when']): boolean => definition.fields.some((field) => field.when === when);
  const played = phasesPlayed(definition);
  const names = [
    ...(has('bid') ? ['bidding'] : []),
    ...played.map((_, phase) => `phase${phase + 1}`),
    ...(has('round') ? ['scoring'] : []),
  ];

  const decided: Way = { guard: 'isDecided', target: ending };
  const roundEnd: Way[] = [
    { guard: 'isLastRound', actions: ['closeRound'], target: ending },
    { actions: ['closeRound', 'beginRound'], target: '#round' },
  ];
  return names.map((name, place) => {
    const onward = place + 1 < names.length ? [{ target: `#round.${names[place + 1]}` }] : roundEnd;
    const index = place - Number(has('bid'));
    const phase = played[index];
    return [name, phase ? phaseState(phase, index, decided, onward) : stepState([decided, ...onward])];
  });
}

export function chartOf(definition: Definition): AnyStateMachine {
  const { fields, target, endsWhen, victories } = definition;
  const isCounted = fields.some(({ when }) => when === 'end');
  const ending = isCounted ? '#counting' : '#deciding';
  const round = roundStates(definition, ending);
  const claims = (to?: string): object =>
    victories.length > 0 ? { claim: { actions: 'claimVictory', target: to }, deny: { actions: 'denyVictory' } } : {};
  const stops = { end: ending, ...claims(ending) };
  /** The answers to a correction that moves the match's end. `sooner` is where an earlier end leads. */
  const answers = (sooner?: string): object =>
    (target === null && endsWhen === null) || round.length === 0
      ? {}
      : {
          'follow-target': [
            { guard: 'endedSooner', actions: 'dropLaterRounds', target: sooner },
            { guard: 'isNotOver', actions: ['dropFinalCount', 'beginRound'], target: '#round' },
          ],
          'keep-rounds': { guard: or(['endedSooner', 'isNotOver']), actions: 'keepRounds' },
        };
  const corrections = { enter: { actions: 'enterField' }, role: { actions: 'recordRole' } } as const;
  const isFilled = round.length === 0 && fields.some(({ when }) => when === 'turn' || when === 'any');

  return parts.createMachine({
    id: 'own',
    context: ({ input }) => input,
    initial: 'playing',
    states: {
      playing: {
        initial: round.length > 0 ? 'round' : isFilled ? 'filling' : isCounted ? 'counting' : 'choosing',
        states: {
          ...(round.length > 0 && {
            round: { id: 'round', initial: round[0]?.[0], states: Object.fromEntries(round), on: stops },
          }),
          ...(isFilled && {
            filling: { on: { enter: { actions: ['enterField', 'forgetDenials'] }, next: ending, ...stops } },
          }),
          ...(isCounted && { counting: { id: 'counting', on: { next: '#deciding', ...claims() } } }),
          deciding: {
            id: 'deciding',
            always: [
              { guard: 'needsVerdict', target: 'choosing' },
              { guard: 'needsOrder', target: 'ordering' },
              '#finished',
            ],
          },
          choosing: {
            on: {
              enter: { guard: 'mayBeLate', actions: 'enterField', target: 'deciding' },
              declare: { actions: 'declareWinners', target: '#finished' },
            },
          },
          ordering: { on: { order: { actions: 'recordOrder', target: '#finished' } } },
        },
        on: {
          ...corrections,
          move: { actions: 'moveTrack' },
          first: { actions: 'chooseFirstPlayer' },
          'hide-totals': { actions: 'hideTotals' },
          join: { actions: 'join' },
          leave: { actions: 'leave' },
          declare: { actions: 'concede', target: 'finished' },
          abandon: 'abandoned',
          ...answers(ending),
        },
      },
      // What was entered wrongly can still be corrected, and the places follow.
      finished: {
        id: 'finished',
        on: {
          ...corrections,
          move: { guard: 'isWonOnFigures', actions: 'moveTrack' },
          leave: { actions: 'leave' },
          order: { actions: 'recordOrder' },
          declare: { actions: 'declareWinners' },
          ...claims(),
          ...answers(),
        },
      },
      abandoned: {},
    },
  });
}

/** Null before the start, as there is no chart until there is a definition. */
// oxlint-disable-next-line no-explicit-any -- The states are known only when the definition is.
export type State = MachineSnapshot<Context, Event, any, any, any, any, any, any> | null;
