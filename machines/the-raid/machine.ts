import { setup, type SnapshotFrom } from 'xstate';
import { actions, types } from './actions';
import {
  arrivals,
  bottleTestsDue,
  deckOf,
  FIRST_REINFORCEMENTS,
  REINFORCEMENTS_A_ROUND,
  testsDue,
  verdict,
} from './battle/end-phase';
import { crewOf, SEATS } from './battle/fighters';
import { tacticsCards, unrolled } from './before/crews';
import { EMPTY_TABLE } from './context';

// What more than one state takes.
const DECLARE = { guard: 'areWinnersSeated', actions: 'declareWinners' } as const;
const MANIFEST = { guard: 'doesManifestListEveryBox', actions: 'writeManifest' } as const;
const REVEAL = { guard: 'isManifestWritten', actions: 'scoreBoxes', target: '#result.rewards' } as const;
const EDIT = { actions: ['editCard', 'followConsequences'] } as const;
const RECRUIT = { actions: ['addFighter', 'followConsequences'] } as const;
const MOVE = { actions: 'moveFighters' } as const;
const DRAW = { actions: ['drawFighter', 'moveFighters'] } as const;
const TEST = { actions: ['noteTestResult', 'moveFighters'] } as const;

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
    mayAnyoneFlee: ({ context }) => testsDue(context, 'fleeing').length > 0,
    isAnyoneSeriouslyInjured: ({ context }) => testsDue(context, 'recovery').length > 0,
    isAnyoneBroken: ({ context }) => testsDue(context, 'rally').length > 0,
    mayReinforcementsArrive: ({ context }) => context.round >= FIRST_REINFORCEMENTS && deckOf(context).length > 0,
    mayDrawAnother: ({ context }) => arrivals(context).length < REINFORCEMENTS_A_ROUND,
    areBothGangsStanding: ({ context }) => verdict(context).why === 'both-standing',
    doesBattleEnd: ({ context }) => verdict(context).next === 'end',
    isCampaign: ({ context }) => context.campaign,
  },
  actions,
}).createMachine({
  id: 'theRaid',
  context: EMPTY_TABLE,
  initial: 'setup',
  states: {
    setup: { on: { start: { guard: 'areTwoPlayers', actions: 'seatGangs', target: 'playing' } } },
    playing: {
      initial: 'before',
      states: {
        // Scenario, Attacker and Defender to Deployment, in the order printed.
        before: {
          initial: 'roles',
          states: {
            roles: {
              on: {
                'roll-off': { actions: 'noteRollOffDie' },
                roles: { actions: ['assignRoles', 'moveFighters'], target: 'boxes' },
              },
            },
            boxes: { on: { boxes: { actions: 'prepareBoxes', target: 'manifest' } } },
            manifest: {
              on: {
                manifest: { ...MANIFEST, target: 'battlefield' },
                next: 'battlefield',
              },
            },
            battlefield: { on: { battlefield: { actions: 'chooseBattlefield', target: 'terrain' } } },
            terrain: { on: { next: 'attackers' } },
            attackers: {
              on: { pick: MOVE, recruit: RECRUIT, next: { guard: 'hasAttackerACrew', target: 'defenders' } },
            },
            defenders: {
              on: {
                muster: { actions: ['noteCrewRolls', 'moveFighters'] },
                pick: MOVE,
                recruit: RECRUIT,
                shuffle: { guard: 'haveAllDefendersRolled', actions: 'shuffleDeck', target: 'underdog' },
              },
            },
            underdog: { on: { underdog: { actions: 'nameUnderdog', target: 'tactics' } } },
            tactics: { on: { draw: { guard: 'hasCardToTrade', ...DRAW }, next: 'deployment' } },
            deployment: { on: { next: { actions: 'beginRound', target: '#battle' } } },
          },
        },
        // Scenario, Starting the Battle: rounds of Priority, Action and End phases.
        battle: {
          id: 'battle',
          initial: 'priority',
          states: {
            priority: {
              on: {
                'roll-off': { actions: 'noteRollOffDie' },
                priority: { actions: 'givePriority', target: 'action' },
                next: 'action',
              },
            },
            action: { on: { next: [BOTTLE, FLEEING, RECOVERY, RALLY, REINFORCEMENTS, CHECK] } },
            end: {
              id: 'end',
              initial: 'check',
              states: {
                bottle: {
                  on: {
                    'bottle-die': { actions: 'noteBottleDie' },
                    bottle: { actions: 'settleBottleTest' },
                    next: [FLEEING, RECOVERY, RALLY, REINFORCEMENTS, NEXT_ROUND, CHECK],
                  },
                },
                fleeing: { on: { test: TEST, next: [RECOVERY, RALLY, REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                recovery: { on: { test: TEST, next: [RALLY, REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                rally: { on: { test: TEST, next: [REINFORCEMENTS, NEXT_ROUND, CHECK] } },
                reinforcements: { on: { draw: { guard: 'mayDrawAnother', ...DRAW }, next: [NEXT_ROUND, CHECK] } },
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
            mark: { actions: 'followConsequences' },
            'hit-box': { actions: ['changeBox', 'followConsequences'] },
            carry: { actions: ['changeBox', 'moveFighters'] },
            recruit: RECRUIT,
            'set-round': { actions: 'correctRound' },
            'set-bottled': { actions: ['correctBottled', 'followConsequences'] },
            'end-battle': 'reveal',
          },
        },
        // Scenario, Victory: the boxes are opened and scored.
        reveal: { id: 'reveal', on: { reveal: REVEAL } },
      },
      on: {
        edit: EDIT,
        credit: MOVE,
        manifest: MANIFEST,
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
            manifest: MANIFEST,
            reveal: REVEAL,
            declare: DECLARE,
          },
        },
        // Scenario, Rewards.
        rewards: {
          on: {
            choose: { actions: 'fillInSheet' },
            edit: EDIT,
            credit: MOVE,
            declare: DECLARE,
            apply: { guard: 'isCampaign', actions: 'applyRewards', target: 'applied' },
          },
        },
        applied: {},
        abandoned: {},
      },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
