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
import { asksIn, isAnyLeaderDead, isAnyoneCaptive } from './post-battle/due';
import { isRaid } from './scenario';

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

// The Post-Battle Sequence's steps that may have nothing to ask, and those that always come.
const NOTE = { actions: 'noteOutcome' } as const;
const INJURIES = { guard: 'isInjuryRollDue', target: 'injuries' } as const;
const CAPTIVES = { guard: 'areThereCaptives', target: 'captives' } as const;
const INCOME = { target: 'income' } as const;

/** The Raid or a free battle, from the crews to the Post-Battle Sequence. The sequence of play is under `createMachine`. */
export const machine = setup({
  types,
  guards: {
    areTwoPlayers: ({ event }) => event.type === 'start' && event.players.length === 2,
    isFreeBattle: ({ event }) => event.type === 'start' && event.players.length === 2 && event.scenario !== undefined,
    takesAwards: ({ context }) => !isRaid(context),
    haveBothGangsACrew: ({ context }) => SEATS.every((seat) => crewOf(context.fighters, seat).length > 0),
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
    doesSequenceFollow: ({ context, event }) => context.campaign && event.type === 'apply' && event.asks !== undefined,
    mayAnyoneSuccumb: ({ context }) => asksIn(context, 'succumbing').length > 0,
    isInjuryRollDue: ({ context }) => asksIn(context, 'injuries').length > 0,
    areThereCaptives: ({ context }) => asksIn(context, 'captives').length > 0 || isAnyoneCaptive(context),
    isAnyoneCritical: ({ context }) => asksIn(context, 'escort').length > 0,
    isAnyLeaderDead: ({ context }) => isAnyLeaderDead(context),
  },
  actions,
}).createMachine({
  id: 'theRaid',
  context: EMPTY_TABLE,
  initial: 'setup',
  states: {
    setup: {
      on: {
        start: [
          { guard: 'isFreeBattle', actions: ['seatGangs', 'pickUsualCrews'], target: 'playing.crews' },
          { guard: 'areTwoPlayers', actions: 'seatGangs', target: 'playing' },
        ],
      },
    },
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
            tactics: {
              on: { draw: { guard: 'hasCardToTrade', ...DRAW }, next: { actions: 'dealHands', target: 'deployment' } },
            },
            deployment: { on: { next: { actions: 'beginRound', target: '#battle' } } },
          },
        },
        // A free battle has only its crews to choose.
        crews: {
          on: {
            pick: MOVE,
            recruit: RECRUIT,
            next: { guard: 'haveBothGangsACrew', actions: ['closeCrews', 'beginRound'], target: 'battle' },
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
            mark: { actions: ['followConsequences', 'passActivation'] },
            condition: { actions: 'setCondition' },
            'draw-card': { actions: 'drawCard' },
            'name-card': { actions: 'nameCard' },
            'play-card': { actions: 'playCard' },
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
        award: { guard: 'takesAwards', actions: 'awardPoints' },
        'withdraw-award': { actions: 'withdrawAward' },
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
            apply: [
              { guard: 'doesSequenceFollow', actions: 'applyRewards', target: 'postBattle' },
              { guard: 'isCampaign', actions: 'applyRewards', target: 'applied' },
            ],
          },
        },
        // Borrowed rules. `next` leaves a step whether or not all in it has been answered.
        postBattle: {
          initial: 'opening',
          states: {
            opening: { always: [{ guard: 'mayAnyoneSuccumb', target: 'succumbing' }, INJURIES, CAPTIVES, INCOME] },
            succumbing: { on: { roll: NOTE, next: [INJURIES, CAPTIVES, INCOME] } },
            injuries: { on: { roll: NOTE, ask: NOTE, next: [CAPTIVES, INCOME] } },
            captives: { on: { roll: NOTE, deal: NOTE, next: INCOME } },
            income: {
              on: { collect: NOTE, next: [{ guard: 'isAnyoneCritical', target: 'escort' }, { target: 'trading' }] },
            },
            escort: { on: { roll: NOTE, answer: NOTE, next: 'trading' } },
            trading: { on: { roll: NOTE, ask: NOTE, buy: NOTE, equip: NOTE, next: 'advancements' } },
            advancements: {
              on: {
                roll: NOTE,
                ask: NOTE,
                answer: NOTE,
                advance: NOTE,
                next: [{ guard: 'isAnyLeaderDead', target: 'successor' }, { target: 'rating' }],
              },
            },
            successor: { on: { succeed: NOTE, next: 'rating' } },
            rating: { on: { next: '#result.applied' } },
          },
          on: { rule: { actions: 'changeRulings' }, 'end-sequence': 'applied' },
        },
        applied: {},
        abandoned: {},
      },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
