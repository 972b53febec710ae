import { or, setup, type SnapshotFrom } from 'xstate';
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
import { unrolled } from './before/crews';
import { tacticsCards } from './before/underdog';
import { EMPTY_TABLE } from './context';
import { POST_BATTLE, type PostStep } from './post-battle/asks';
import { asksIn, isAnyLeaderDead, isAnyoneCaptive } from './post-battle/due';
import { isRaid } from './scenario';
import { isSealed } from './secrets';

/**
 * The Raid or a free battle, from the crews to the Post-Battle Sequence. The sequence of play is under `createMachine`.
 * Play never rests in a state named `to…`: it enters that step if the step has something to ask, and otherwise skips it.
 */
export const machine = setup({
  types,
  guards: {
    areTwoPlayers: ({ event }) => event.type === 'start' && event.players.length === 2,
    isFreeBattle: ({ event }) => event.type === 'start' && event.players.length === 2 && event.scenario !== undefined,
    takesAwards: ({ context }) => !isRaid(context),
    haveBothGangsACrew: ({ context }) => SEATS.every((seat) => crewOf(context.fighters, seat).length > 0),
    areWinnersSeated: ({ event }) => event.type === 'declare' && event.winners.every((seat) => SEATS.includes(seat)),
    doesManifestListEveryBox: ({ context, event }) =>
      event.type === 'manifest' &&
      context.boxes.length > 0 &&
      ('commitment' in event || event.contents.length === context.boxes.length),
    isManifestKnown: ({ context: { manifest, boxes }, event }) =>
      isSealed(manifest)
        ? event.type === 'reveal' && event.contents?.length === boxes.length
        : manifest !== null || boxes.length === 0,
    hasAttackerACrew: ({ context }) => crewOf(context.fighters, 1 - context.defender).length > 0,
    haveAllDefendersRolled: ({ context }) => unrolled(context).length === 0,
    hasCardToTrade: ({ context }) => arrivals(context).length < tacticsCards(context, context.defender),
    isBottleTestDue: ({ context }) => bottleTestsDue(context).length > 0,
    isBottleTestMissed: ({ context, event }) =>
      event.type === 'bottle-die' && context.missedBottleTests.some(({ seat }) => seat === event.seat),
    mayAnyoneFlee: ({ context }) => testsDue(context, 'fleeing').length > 0,
    isAnyoneSeriouslyInjured: ({ context }) => testsDue(context, 'recovery').length > 0,
    isAnyoneBroken: ({ context }) => testsDue(context, 'rally').length > 0,
    mayReinforcementsArrive: ({ context }) => context.round >= FIRST_REINFORCEMENTS && deckOf(context).length > 0,
    isAnyEndStepDue: or([
      'isBottleTestDue',
      'mayAnyoneFlee',
      'isAnyoneSeriouslyInjured',
      'isAnyoneBroken',
      'mayReinforcementsArrive',
    ]),
    isEarlierTestDue: ({ context }) => context.reopens,
    mayDrawAnother: ({ context }) => arrivals(context).length < REINFORCEMENTS_A_ROUND,
    areBothGangsStanding: ({ context }) => verdict(context).why === 'both-standing',
    doesBattleEnd: ({ context }) => verdict(context).next === 'end',
    isCampaign: ({ context }) => context.campaign,
    doesSequenceFollow: ({ context, event }) => context.campaign && event.type === 'apply' && event.asks !== undefined,
    mayAnyoneSuccumb: ({ context }) => asksIn(context, 'succumbing').length > 0,
    // After a correction, the step comes up again even if its rolls stand, as one more may be called for.
    areThereCasualties: ({ context }) =>
      asksIn(context, 'injuries').length > 0 || context.outcomes.some(({ step }) => step === 'injuries'),
    areThereCaptives: ({ context }) => asksIn(context, 'captives').length > 0 || isAnyoneCaptive(context),
    isAnyoneCritical: ({ context }) => asksIn(context, 'escort').length > 0,
    hasHiring: ({ context }) => context.hasHiring,
    isAnyLeaderDead: ({ context }) => isAnyLeaderDead(context),
    doesEntryNameItsStep: ({ event }) =>
      'command' in event && event.type !== 'go-back' && event.command?.step !== undefined,
    isStepToCorrect: ({ event }, step: PostStep) => event.type === 'go-back' && event.step === step,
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
                manifest: { guard: 'doesManifestListEveryBox', actions: 'writeManifest', target: 'battlefield' },
                next: 'battlefield',
              },
            },
            battlefield: { on: { battlefield: { actions: 'chooseBattlefield', target: 'terrain' } } },
            terrain: { on: { next: 'attackers' } },
            attackers: {
              on: {
                pick: { actions: 'moveFighters' },
                recruit: { actions: ['addFighter', 'followConsequences'] },
                next: { guard: 'hasAttackerACrew', target: 'defenders' },
              },
            },
            defenders: {
              on: {
                muster: { actions: ['noteCrewRolls', 'moveFighters'] },
                pick: { actions: 'moveFighters' },
                recruit: { actions: ['addFighter', 'followConsequences'] },
                shuffle: { guard: 'haveAllDefendersRolled', actions: 'shuffleDeck', target: 'underdog' },
              },
            },
            underdog: { on: { underdog: { actions: 'nameUnderdog', target: 'tactics' } } },
            tactics: {
              on: {
                draw: { guard: 'hasCardToTrade', actions: ['drawFighter', 'moveFighters'] },
                next: { actions: 'dealHands', target: 'deployment' },
              },
            },
            deployment: { on: { next: { actions: 'beginRound', target: '#battle' } } },
          },
        },
        // A free battle has only its crews to choose.
        crews: {
          on: {
            pick: { actions: 'moveFighters' },
            recruit: { actions: ['addFighter', 'followConsequences'] },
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
            action: {
              entry: 'beginDeeds',
              on: { next: [{ guard: 'isAnyEndStepDue', target: 'end' }, { target: 'end.check' }] },
            },
            end: {
              initial: 'toBottle',
              always: { guard: 'isEarlierTestDue', actions: 'reopenEndPhase', target: '.toBottle' },
              states: {
                toBottle: { always: [{ guard: 'isBottleTestDue', target: 'bottle' }, { target: 'toFleeing' }] },
                bottle: {
                  on: {
                    'bottle-die': { actions: 'noteBottleDie' },
                    bottle: { actions: 'applyBottleTest' },
                    next: 'toFleeing',
                  },
                },
                toFleeing: { always: [{ guard: 'mayAnyoneFlee', target: 'fleeing' }, { target: 'toRecovery' }] },
                fleeing: { on: { test: { actions: ['noteTestResult', 'moveFighters'] }, next: 'toRecovery' } },
                toRecovery: {
                  always: [{ guard: 'isAnyoneSeriouslyInjured', target: 'recovery' }, { target: 'toRally' }],
                },
                recovery: {
                  entry: 'noteWhoMayRecover',
                  on: { test: { actions: ['noteTestResult', 'noteTestDeeds', 'moveFighters'] }, next: 'toRally' },
                },
                toRally: { always: [{ guard: 'isAnyoneBroken', target: 'rally' }, { target: 'toReinforcements' }] },
                rally: {
                  entry: 'noteWhoMayRally',
                  on: {
                    test: { actions: ['noteTestResult', 'noteTestDeeds', 'moveFighters'] },
                    next: 'toReinforcements',
                  },
                },
                toReinforcements: {
                  always: [{ guard: 'mayReinforcementsArrive', target: 'reinforcements' }, { target: 'toCheck' }],
                },
                reinforcements: {
                  on: { draw: { guard: 'mayDrawAnother', actions: ['drawFighter', 'moveFighters'] }, next: 'toCheck' },
                },
                toCheck: {
                  always: [
                    { guard: 'areBothGangsStanding', actions: 'beginRound', target: '#battle.priority' },
                    { target: 'check' },
                  ],
                },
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
            mark: { actions: ['noteRecoveryByHand', 'followConsequences', 'noteInjuries', 'passActivation'] },
            'bottle-die': { guard: 'isBottleTestMissed', actions: 'noteBottleDie' },
            'missed-bottle': { actions: ['clearBottleDie', 'followConsequences'] },
            'missed-test': { actions: ['noteMissedTest', 'noteTestDeeds', 'moveFighters'] },
            date: { actions: 'followConsequences' },
            condition: { actions: 'setCondition' },
            'draw-card': { actions: 'drawCard' },
            'name-card': { actions: 'nameCard' },
            'play-card': { actions: 'playCard' },
            'return-card': { actions: 'returnCard' },
            'hit-box': { actions: ['changeBox', 'followConsequences'] },
            carry: { actions: ['changeBox', 'followConsequences'] },
            recruit: { actions: ['addFighter', 'followConsequences'] },
            'set-round': { actions: ['correctRound', 'followConsequences'] },
            'set-bottled': { actions: ['correctBottled', 'followConsequences'] },
            'end-battle': 'reveal',
          },
        },
        // Scenario, Victory: the boxes are opened and scored.
        reveal: {
          id: 'reveal',
          on: {
            reveal: { guard: 'isManifestKnown', actions: 'scoreBoxes', target: '#result.rewards' },
            // A phone that was cut off may still have these to send.
            mark: { actions: ['noteRecoveryByHand', 'followConsequences', 'noteInjuries'] },
            'hit-box': { actions: ['changeBox', 'followConsequences'] },
            carry: { actions: ['changeBox', 'followConsequences'] },
          },
        },
      },
      on: {
        edit: { actions: ['editCard', 'followConsequences'] },
        credit: { actions: 'moveFighters' },
        deed: { actions: 'creditDeed' },
        'revise-underdog': { actions: ['reviseUnderdog', 'moveFighters'] },
        manifest: { guard: 'doesManifestListEveryBox', actions: 'writeManifest' },
        award: { guard: 'takesAwards', actions: 'awardPoints' },
        'withdraw-award': { actions: 'withdrawAward' },
        declare: { guard: 'areWinnersSeated', actions: 'declareWinners', target: 'result.sealed' },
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
            manifest: { guard: 'doesManifestListEveryBox', actions: 'writeManifest' },
            reveal: { guard: 'isManifestKnown', actions: 'scoreBoxes', target: '#result.rewards' },
            declare: { guard: 'areWinnersSeated', actions: 'declareWinners' },
          },
        },
        // Scenario, Rewards.
        rewards: {
          on: {
            choose: { actions: 'fillInSheet' },
            stake: { actions: 'correctStake' },
            edit: { actions: ['editCard', 'followConsequences'] },
            credit: { actions: 'moveFighters' },
            deed: { actions: 'creditDeed' },
            declare: { guard: 'areWinnersSeated', actions: 'declareWinners' },
            apply: [
              { guard: 'doesSequenceFollow', actions: 'applyRewards', target: 'postBattle' },
              { guard: 'isCampaign', actions: 'applyRewards', target: 'applied' },
            ],
          },
        },
        // Borrowed rules. `decide` refuses `next` while the step has an open question.
        postBattle: {
          initial: 'toSuccumbing',
          states: {
            toSuccumbing: { always: [{ guard: 'mayAnyoneSuccumb', target: 'succumbing' }, { target: 'toInjuries' }] },
            succumbing: { on: { roll: { actions: 'noteOutcome' }, next: 'toInjuries' } },
            toInjuries: { always: [{ guard: 'areThereCasualties', target: 'injuries' }, { target: 'toCaptives' }] },
            injuries: { on: { roll: { actions: 'noteOutcome' }, ask: { actions: 'noteOutcome' }, next: 'toCaptives' } },
            toCaptives: { always: [{ guard: 'areThereCaptives', target: 'captives' }, { target: 'income' }] },
            captives: {
              on: {
                roll: { actions: 'noteOutcome' },
                answer: { actions: 'noteOutcome' },
                deal: { actions: 'noteOutcome' },
                next: 'income',
              },
            },
            income: { on: { collect: { actions: 'noteOutcome' }, next: 'toEscort' } },
            toEscort: { always: [{ guard: 'isAnyoneCritical', target: 'escort' }, { target: 'toHiring' }] },
            escort: { on: { roll: { actions: 'noteOutcome' }, answer: { actions: 'noteOutcome' }, next: 'toHiring' } },
            toHiring: { always: [{ guard: 'hasHiring', target: 'hiring' }, { target: 'trading' }] },
            hiring: { on: { hire: { actions: 'noteOutcome' }, next: 'trading' } },
            trading: {
              on: {
                roll: { actions: 'noteOutcome' },
                ask: { actions: 'noteOutcome' },
                buy: { actions: 'noteOutcome' },
                equip: { actions: 'noteOutcome' },
                next: 'advancements',
              },
            },
            advancements: {
              on: {
                roll: { actions: 'noteOutcome' },
                ask: { actions: 'noteOutcome' },
                answer: { actions: 'noteOutcome' },
                advance: { actions: 'noteOutcome' },
                next: 'toSuccessor',
              },
            },
            toSuccessor: { always: [{ guard: 'isAnyLeaderDead', target: 'successor' }, { target: 'rating' }] },
            successor: { on: { succeed: { actions: 'noteOutcome' }, next: 'rating' } },
            rating: { on: { next: '#result.applied' } },
            toCorrection: {
              always: POST_BATTLE.map((target) => ({ guard: { type: 'isStepToCorrect', params: target }, target })),
            },
          },
          on: {
            skip: { actions: 'noteOutcome' },
            salvage: { actions: 'noteOutcome' },
            rule: { actions: 'changeRulings' },
            'go-back': { actions: 'takeBackOutcomes', target: '.toCorrection' },
            'reopen-sheet': { actions: 'takeBackRewards', target: 'rewards' },
            'end-sequence': 'applied',
            // On several phones, a gang's entry counts although the other gang has moved on from its step.
            '*': { guard: 'doesEntryNameItsStep', actions: 'noteOutcome' },
          },
        },
        applied: {
          on: {
            'go-back': { actions: 'takeBackOutcomes', target: 'postBattle.toCorrection' },
            'reopen-sheet': { actions: 'takeBackRewards', target: 'rewards' },
            '*': { guard: 'doesEntryNameItsStep', actions: 'noteOutcome' },
          },
        },
        abandoned: {},
      },
    },
  },
});

export type State = SnapshotFrom<typeof machine>;
