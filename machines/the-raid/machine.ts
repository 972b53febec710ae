import { assign, setup, type SnapshotFrom } from 'xstate';
import { EMPTY_TABLE, type Context } from './context';
import { tacticsCards, unrolled } from './crews';
import {
  bottleTestsDue,
  deckOf,
  FIRST_REINFORCEMENTS,
  mayFlee,
  mustRally,
  mustRecover,
  REINFORCEMENTS_A_ROUND,
  verdict,
} from './end-phase';
import type { Event } from './events';
import { crewOf, isOnTable, move, SEATS } from './fighters';
import { record } from './record';

const types: { context?: Context; events?: Event } = {};

const RECORD = { actions: 'record' } as const;
const DECLARE = { guard: 'areWinnersSeated', actions: 'record' } as const;

// The End phase's steps in order. From any of them, play goes to the first later one that is due.
const BOTTLE = { guard: 'isBottleTestDue', target: '#end.bottle' } as const;
const FLEEING = { guard: 'mayAnyoneFlee', target: '#end.fleeing' } as const;
const RECOVERY = { guard: 'isAnyoneSeriouslyInjured', target: '#end.recovery' } as const;
const RALLY = { guard: 'isAnyoneBroken', target: '#end.rally' } as const;
const REINFORCEMENTS = { guard: 'mayReinforcementsArrive', target: '#end.reinforcements' } as const;
const NEXT_ROUND = { guard: 'areBothGangsStanding', actions: 'beginRound', target: '#battle.priority' } as const;
const CHECK = { target: '#end.check' } as const;

/** The scenario, from Attacker and Defender to Rewards. The sequence of play is under `createMachine`. */
export const machine = setup({
  types,
  guards: {
    areTwoPlayers: ({ event }) => event.type === 'start' && event.players.length === 2,
    areWinnersSeated: ({ event }) => event.type === 'declare' && event.winners.every((seat) => SEATS.includes(seat)),
    doesManifestListEveryBox: ({ context, event }) =>
      event.type === 'manifest' && context.boxes.length > 0 && event.contents.length === context.boxes.length,
    isManifestWritten: ({ context }) => context.manifest !== null || context.boxes.length === 0,
    hasAttackerACrew: ({ context }) => crewOf(context.fighters, 1 - context.defender).length > 0,
    haveAllDefendersRolled: ({ context }) => unrolled(context).length === 0,
    hasCardToTrade: ({ context }) => context.drawn.length < tacticsCards(context, context.defender),
    isBottleTestDue: ({ context }) => bottleTestsDue(context).length > 0,
    mayAnyoneFlee: ({ context }) => mayFlee(context).length > 0,
    isAnyoneSeriouslyInjured: ({ context }) => mustRecover(context).length > 0,
    isAnyoneBroken: ({ context }) => mustRally(context).length > 0,
    mayReinforcementsArrive: ({ context }) => context.round >= FIRST_REINFORCEMENTS && deckOf(context).length > 0,
    mayDrawAnother: ({ context }) => context.drawn.length < REINFORCEMENTS_A_ROUND,
    areBothGangsStanding: ({ context }) => verdict(context).why === 'both-standing',
    doesBattleEnd: ({ context }) => verdict(context).next === 'end',
    isCampaign: ({ context }) => context.campaign,
  },
  actions: {
    record: assign(({ context, event }) => record(context, event)),
    beginRound: assign(({ context }) => ({
      round: context.round + 1,
      priority: null,
      lastPriority: context.priority,
      tested: [],
      drawn: [],
      fighters: context.fighters.map((fighter) => ({ ...fighter, ready: isOnTable(fighter) })),
    })),
    wipeOut: assign(({ context }) => {
      const { wipedOut, next } = verdict(context);
      const fighters = context.fighters.map((fighter) =>
        wipedOut.includes(fighter.seat) && isOnTable(fighter)
          ? { ...fighter, ...move(fighter, { status: 'removed' }) }
          : fighter,
      );
      return { fighters, extraRound: next === 'extra-round' };
    }),
  },
}).createMachine({
  id: 'theRaid',
  context: EMPTY_TABLE,
  initial: 'setup',
  states: {
    setup: { on: { start: { guard: 'areTwoPlayers', actions: 'record', target: 'playing' } } },
    playing: {
      initial: 'before',
      states: {
        // Scenario, Attacker and Defender to Deployment, in the order printed.
        before: {
          initial: 'roles',
          states: {
            roles: { on: { roles: { ...RECORD, target: 'boxes' } } },
            boxes: { on: { boxes: { ...RECORD, target: 'manifest' } } },
            manifest: {
              on: {
                manifest: { guard: 'doesManifestListEveryBox', ...RECORD, target: 'battlefield' },
                next: 'battlefield',
              },
            },
            battlefield: { on: { battlefield: { ...RECORD, target: 'terrain' } } },
            terrain: { on: { next: 'attackers' } },
            attackers: { on: { pick: RECORD, next: { guard: 'hasAttackerACrew', target: 'defenders' } } },
            defenders: {
              on: {
                muster: RECORD,
                pick: RECORD,
                shuffle: { guard: 'haveAllDefendersRolled', ...RECORD, target: 'underdog' },
              },
            },
            underdog: { on: { underdog: { ...RECORD, target: 'tactics' } } },
            tactics: { on: { draw: { guard: 'hasCardToTrade', ...RECORD }, next: 'deployment' } },
            deployment: { on: { next: { actions: 'beginRound', target: '#battle' } } },
          },
        },
        // Scenario, Starting the Battle: rounds of Priority, Action and End phases.
        battle: {
          id: 'battle',
          initial: 'priority',
          states: {
            priority: { on: { priority: { ...RECORD, target: 'action' }, next: 'action' } },
            action: { on: { next: [BOTTLE, FLEEING, RECOVERY, RALLY, REINFORCEMENTS, CHECK] } },
            end: {
              id: 'end',
              initial: 'check',
              states: {
                bottle: { on: { bottle: RECORD, next: [FLEEING, RECOVERY, RALLY, REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                fleeing: { on: { next: [RECOVERY, RALLY, REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                recovery: { on: { next: [RALLY, REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                rally: { on: { next: [REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                reinforcements: { on: { draw: { guard: 'mayDrawAnother', ...RECORD }, next: [NEXT_ROUND, CHECK] } },
                // Scenario, Get Wiped Out and Ending the Battle.
                check: {
                  on: {
                    next: [
                      { guard: 'doesBattleEnd', actions: 'wipeOut', target: '#reveal' },
                      { actions: ['wipeOut', 'beginRound'], target: '#battle.priority' },
                    ],
                  },
                },
              },
            },
          },
          // Cards overrule rules, so these are taken in any phase.
          on: {
            mark: RECORD,
            'hit-box': RECORD,
            carry: RECORD,
            recruit: RECORD,
            'set-round': RECORD,
            'set-bottled': RECORD,
            'end-battle': 'reveal',
          },
        },
        // Scenario, Victory: the boxes are opened and scored.
        reveal: { id: 'reveal', on: { reveal: { guard: 'isManifestWritten', ...RECORD, target: '#result.rewards' } } },
      },
      on: {
        edit: RECORD,
        manifest: { guard: 'doesManifestListEveryBox', ...RECORD },
        declare: { ...DECLARE, target: 'result.sealed' },
        abandon: 'result.abandoned',
      },
    },
    result: {
      id: 'result',
      initial: 'sealed',
      states: {
        // A declared result, with the boxes still shut.
        sealed: {
          on: {
            manifest: { guard: 'doesManifestListEveryBox', ...RECORD },
            reveal: { guard: 'isManifestWritten', ...RECORD, target: 'rewards' },
            declare: DECLARE,
          },
        },
        // Scenario, Rewards.
        rewards: {
          on: {
            choose: RECORD,
            edit: RECORD,
            declare: DECLARE,
            apply: { guard: 'isCampaign', ...RECORD, target: 'applied' },
          },
        },
        applied: {},
        abandoned: {},
      },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
