import { assign, setup, type SnapshotFrom } from 'xstate';
import { fromEvent } from '../kit/chart';
import { diedIn, EMPTY_TABLE, isBeastInPlay, listsEverySeat, nextPlayer, type Context } from './context';
import * as effects from './effects';
import { endReasons, type EndReason } from './ending';
import type { Event, EventOf } from './events';
import { NO_PINS } from './tools';

const types: { context?: Context; events?: Event } = {};
const from = fromEvent<Context, Event>();

const DECLARE = { guard: 'areWinnersSeated', actions: 'declareWinners', target: '#result.declared' } as const;

function ends(context: Context, event: Event, reason: EndReason['why']): boolean {
  return !(event.type === 'next' && event.playsOn) && endReasons(context).some(({ why }) => why === reason);
}

function fitsPlayers({ tags }: Context, event: Event): boolean {
  if (!('position' in event)) return false;
  const before = ('within' in event && event.within?.before) || event.position;
  return [event.position, before].every(({ miners }) => miners.length === tags.length);
}

function tableFits(context: Context, { table }: EventOf<'revise'>): boolean {
  if (!table) return true;
  const { tags, position, order, orders, everHeld, timeline } = table;
  const bySeat = [tags, position.miners, (order?.before ?? position).miners, orders, everHeld];
  return listsEverySeat(timeline, context.tags.length) && bySeat.every(({ length }) => length === context.tags.length);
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
      event.type === 'timeline' &&
      listsEverySeat(event.timeline, context.tags.length) &&
      (event.redecided ?? context).position.miners.length === context.tags.length,
    areWinnersSeated: ({ context, event }) =>
      event.type === 'declare' && event.winners.every((seat) => seat < context.tags.length),
    doesPanelFitPlayers: ({ context, event }) => fitsPlayers(context, event),
    isPlayerSeated: ({ context, event }) => 'seat' in event && event.seat < context.tags.length,
    isCardInPlay: ({ context, event }) =>
      event.type === 'correct-card' &&
      fitsPlayers(context, event) &&
      (event.target === 'beast' || event.target < context.tags.length),
    doArrivalsFitPlayers: ({ context, event }) => 'arrivals' in event && event.arrivals.length === context.tags.length,
    isNewOrder: ({ context, event }) =>
      event.type === 'order' && event.newOrder === true && fitsPlayers(context, event),
    doesTableFitPlayers: ({ context, event }) => event.type === 'revise' && tableFits(context, event),
    endsEarlier: ({ context, event }) =>
      event.type === 'revise' && event.change.kind === 'end' && tableFits(context, event),
    hasEventToDraw: ({ context }) => (context.eventsLeft ?? 0) > 0,
    isBeastInPlay: ({ context, event }) =>
      (event.type === 'next' ? event.beastActs : undefined) ?? isBeastInPlay(context),
    hasAnotherPlayer: ({ context }) => nextPlayer(context) !== undefined,
    isBeastKilled: ({ context, event }) => ends(context, event, 'beast-killed'),
    isTargetReached: ({ context, event }) => ends(context, event, 'target-reached'),
    isLastEventDrawn: ({ context, event }) => ends(context, event, 'last-event'),
  },
  actions: {
    setUpTable: assign(from('start', (_, event) => effects.setUpTable(event))),
    deployTags: assign(from('deploy-rest', (_, { arrivals }) => ({ arrivals }))),
    placeTag: assign(from(['arrive', 'placed'], effects.placeTag)),
    deployBeast: assign(from('deploy-beast', (_, { deployed }) => ({ beastDeployed: deployed }))),
    flipOrderToken: assign(({ context }) => effects.flipToken(context)),
    applyHits: assign(from('order', effects.applyHits)),
    noteRoll: assign(from('order', effects.noteRoll)),
    endRoll: assign(({ context }) => ({ rollNumber: context.rollNumber + 1 })),
    revise: assign(from('revise', effects.revise)),
    applyAdjustment: assign(from('enter', effects.applyAdjustment)),
    noteDraw: assign(from('enter', effects.noteDraw)),
    noteTools: assign(from('enter', effects.noteTools)),
    pinCards: assign(from('pin', (_, { events, behavior }) => ({ pins: { events, behavior } }))),
    unpinCards: assign({ pins: NO_PINS }),
    refillContainers: assign({ draws: [] }),
    correctCard: assign(from('correct-card', effects.correctCard)),
    correctOrderTokens: assign(from('orders', effects.correctOrderTokens)),
    correctFigure: assign(from('set', (_, { figure, value }) => ({ [figure]: value }))),
    markTrait: assign(from('trait', effects.markTrait)),
    reorderTimeline: assign(from('timeline', effects.reorderTimeline)),
    declareWinners: assign(from('declare', (_, { winners, result }) => ({ declared: winners, result }))),
    concede: assign({ conceded: true }),
    beginRound: assign(({ context }) => ({
      round: context.round + 1,
      roundsBegun: context.roundsBegun + 1,
      eventsThisRound: 0,
      acted: [],
    })),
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
    setup: { on: { start: { guard: 'isEveryPlayerSeated', actions: 'setUpTable', target: 'playing' } } },
    playing: {
      initial: 'deployment',
      states: {
        deployment: { on: { 'deploy-rest': { guard: 'doArrivalsFitPlayers', actions: 'deployTags' }, next: 'round' } },
        round: {
          id: 'round',
          entry: ['beginRound', 'refreshOrders', 'refillContainers'],
          exit: 'unpinCards',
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
            order: [
              { guard: 'isNewOrder', actions: ['closeOrder', 'applyHits', 'noteRoll'] },
              { guard: 'doesPanelFitPlayers', actions: ['applyHits', 'noteRoll'] },
            ],
            pin: { actions: 'pinCards' },
            'next-order': { actions: ['closeOrder', 'flipOrderToken', 'endRoll'] },
            'extra-event': { guard: 'hasEventToDraw', actions: ['closeOrder', 'drawEvent', 'endRoll'] },
          },
        },
      },
      // Cards overrule rules, so these are taken at any step.
      on: {
        enter: { guard: 'doesPanelFitPlayers', actions: ['applyAdjustment', 'noteDraw', 'noteTools'] },
        'correct-card': { guard: 'isCardInPlay', actions: 'correctCard' },
        'deploy-beast': { actions: 'deployBeast' },
        set: { actions: 'correctFigure' },
        orders: { guard: 'isPlayerSeated', actions: 'correctOrderTokens' },
        trait: { guard: 'isPlayerSeated', actions: 'markTrait' },
        arrive: { guard: 'isPlayerSeated', actions: 'placeTag' },
        placed: { guard: 'isPlayerSeated', actions: 'placeTag' },
        timeline: { guard: 'isWholeTimeline', actions: 'reorderTimeline' },
        revise: [
          { guard: 'endsEarlier', actions: 'revise', target: 'result.corrected' },
          { guard: 'doesTableFitPlayers', actions: 'revise' },
        ],
        declare: { ...DECLARE, actions: ['concede', 'declareWinners'] },
        abandon: 'result.abandoned',
      },
    },
    result: {
      id: 'result',
      initial: 'declared',
      states: {
        // A correction has shown that the match ended with an earlier Round.
        corrected: {
          always: [
            { guard: 'isBeastKilled', target: 'beastKilled' },
            { guard: 'isTargetReached', target: 'targetReached' },
            { target: 'lastEvent' },
          ],
        },
        beastKilled: {},
        targetReached: {},
        lastEvent: {},
        declared: {},
        abandoned: {},
      },
      on: { declare: DECLARE },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
