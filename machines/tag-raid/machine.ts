import { assign, setup, type SnapshotFrom } from 'xstate';
import { diedIn, EMPTY_TABLE, nextPlayer, type Context } from './context';
import { endReasons, type EndReason } from './ending';
import type { Event } from './events';
import { record } from './record';

const types: { context?: Context; events?: Event } = {};

const RECORD = { actions: 'record' } as const;
const FOR_SEAT = { guard: 'isPlayerSeated', ...RECORD } as const;
const DECLARE = { guard: 'areWinnersSeated', actions: 'record', target: '#result.declared' } as const;

function ends(context: Context, reason: EndReason['why']): boolean {
  return endReasons(context).some(({ why }) => why === reason);
}

function listsEverySeat(timeline: readonly number[], seats: number): boolean {
  return timeline.length === seats && timeline.toSorted((a, b) => a - b).every((seat, place) => seat === place);
}

/** Rulebook, Game Sequence and Victory Conditions. The sequence of play is under `createMachine`. */
export const machine = setup({
  types,
  guards: {
    isEveryPlayerSeated: ({ event }) =>
      event.type === 'start' &&
      event.players.length === event.tags.length &&
      listsEverySeat(event.timeline, event.tags.length),
    isWholeTimeline: ({ context, event }) =>
      event.type === 'timeline' && listsEverySeat(event.timeline, context.tags.length),
    areWinnersSeated: ({ context, event }) =>
      event.type === 'declare' && event.winners.every((seat) => seat < context.tags.length),
    doesPanelFitPlayers: ({ context, event }) =>
      'position' in event &&
      [event.position, (event.type === 'enter' && event.within?.before) || event.position].every(
        ({ miners }) => miners.length === context.tags.length,
      ),
    isPlayerSeated: ({ context, event }) => 'seat' in event && event.seat < context.tags.length,
    hasEventToDraw: ({ context }) => (context.eventsLeft ?? 0) > 0,
    isBeastInPlay: ({ context }) => context.beastDeployed && (context.position.beast?.wounds ?? 0) > 0,
    hasAnotherPlayer: ({ context }) => nextPlayer(context) !== undefined,
    isBeastKilled: ({ context }) => ends(context, 'beast-killed'),
    isTargetReached: ({ context }) => ends(context, 'target-reached'),
    isLastEventDrawn: ({ context }) => ends(context, 'last-event'),
  },
  actions: {
    record: assign(({ context, event }) => record(context, event)),
    beginRound: assign(({ context }) => ({ round: context.round + 1, eventsThisRound: 0, acted: [] })),
    refreshOrders: assign(({ context }) => ({ orders: context.orders.map(({ total }) => ({ spent: 0, total })) })),
    drawEvent: assign(({ context }) => ({
      eventsLeft: (context.eventsLeft ?? 1) - 1,
      eventsThisRound: context.eventsThisRound + 1,
    })),
    closeOrder: assign({ order: null, orderPaid: false }),
    beginTurn: assign(({ context }) => {
      const active = nextPlayer(context) ?? 0;
      return { active, acted: [...context.acted, active] };
    }),
    // A player who has had a Turn since dying is on the table, whether or not the phone saw the roll.
    endTurn: assign(({ context: { active, respawning, order } }) => ({
      active: null,
      respawning: respawning.filter((seat) => seat !== active || diedIn(order, seat)),
    })),
  },
}).createMachine({
  id: 'tagRaid',
  context: EMPTY_TABLE,
  options: { maxIterations: 20 },
  initial: 'setup',
  states: {
    setup: { on: { start: { guard: 'isEveryPlayerSeated', ...RECORD, target: 'playing' } } },
    playing: {
      initial: 'deployment',
      states: {
        deployment: { on: { next: 'round' } },
        round: {
          id: 'round',
          entry: ['beginRound', 'refreshOrders'],
          initial: 'events',
          states: {
            // Game Round, Events Phase. A step with no card to draw is skipped.
            events: {
              initial: 'opening',
              states: {
                opening: {
                  always: [
                    { guard: 'hasEventToDraw', target: 'event' },
                    { guard: 'isBeastInPlay', target: 'beastEvent' },
                    { target: '#round.turn' },
                  ],
                },
                event: {
                  entry: 'drawEvent',
                  exit: 'closeOrder',
                  on: { next: [{ guard: 'isBeastInPlay', target: 'beastEvent' }, { target: '#round.turn' }] },
                },
                beastEvent: { exit: 'closeOrder', on: { next: '#round.turn' } },
              },
            },
            // Players Phase: one Turn each, in Timeline order.
            turn: {
              entry: 'beginTurn',
              exit: ['endTurn', 'closeOrder'],
              on: { next: [{ guard: 'hasAnotherPlayer', target: 'turn', reenter: true }, { target: 'endOfRound' }] },
            },
            // Victory Conditions are checked here and nowhere else.
            endOfRound: {
              exit: 'closeOrder',
              on: {
                next: [
                  { guard: 'isBeastKilled', target: '#result.beastKilled' },
                  { guard: 'isTargetReached', target: '#result.targetReached' },
                  { guard: 'isLastEventDrawn', target: '#result.lastEvent' },
                  { target: '#round', reenter: true },
                ],
              },
            },
          },
          on: {
            order: { guard: 'doesPanelFitPlayers', ...RECORD },
            'next-order': RECORD,
            'extra-event': { guard: 'hasEventToDraw', actions: ['closeOrder', 'drawEvent'] },
          },
        },
      },
      // Cards overrule rules, so these are taken at any step.
      on: {
        enter: { guard: 'doesPanelFitPlayers', ...RECORD },
        'deploy-beast': RECORD,
        set: RECORD,
        orders: FOR_SEAT,
        arrive: FOR_SEAT,
        placed: FOR_SEAT,
        timeline: { guard: 'isWholeTimeline', ...RECORD },
        declare: DECLARE,
        abandon: 'result.abandoned',
      },
    },
    result: {
      id: 'result',
      initial: 'declared',
      states: { beastKilled: {}, targetReached: {}, lastEvent: {}, declared: {}, abandoned: {} },
      on: { declare: DECLARE },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
