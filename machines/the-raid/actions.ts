// What each event does to the context. An action writes down what its event says: `decide` did the working out.
import { assertEvent, setup } from 'xstate';
import { sameJson } from '../kit/json';
import { at, range, update } from '../kit/lists';
import { bottleRoll } from './battle/bottle-rolls';
import { isBroken, isInjured, nextPhase, noting, withInjuries, withStatus, withTest } from './battle/deeds';
import { arrivals, isResultOf, verdict, withSeat } from './battle/end-phase';
import { enlist, is, isOnTable, move, SEATS, withMoves } from './battle/fighters';
import { WHOLE_BOX } from './battle/stash-boxes';
import { withRecruit, usualCrew } from './before/crews';
import { tacticsCards, usualUnderdog, withRevision } from './before/underdog';
import type { Context } from './context';
import type { Event, EventOf } from './events';
import { PostEvent } from './post-battle/asks';
import { noteOutcome, takeBack } from './post-battle/corrections';
import { choose } from './rewards/choices';
import { UNROLLED, withDie } from './roll-off';
import { awardNamed } from './scenario';

export const types: { context?: Context; events?: Event } = {};

const { assign } = setup({ types });

/** An action for one kind of event. */
function on<T extends Event['type']>(
  type: T | T[],
  effect: (event: EventOf<T>, context: Context) => Partial<Context>,
): ReturnType<typeof assign> {
  return assign(({ context, event }) => {
    assertEvent(event, type);
    return effect(event as Event as EventOf<T>, context);
  });
}

export const actions = {
  seatGangs: on(
    'start',
    ({ players, campaign, campaignId, stake, stakes, rulesVersion, gangs, rulings, scenario = null }) => ({
      players,
      campaign,
      ...(campaignId && { campaignId }),
      ...(stake && { stake }),
      ...(stakes && { stakes }),
      hasHiring: rulesVersion >= 2,
      gangs,
      rulings,
      scenario,
      fighters: gangs
        .flatMap((gang, seat) => gang.fighters.map((fighter) => ({ fighter, seat })))
        .map(({ fighter, seat }, index) => enlist(fighter, seat, index)),
    }),
  ),
  pickUsualCrews: on('start', (_, { fighters }) => ({
    fighters: withMoves(
      fighters,
      SEATS.flatMap((seat) => usualCrew(fighters, seat)),
    ),
  })),
  closeCrews: on('next', () => ({ hasCrews: true })),
  noteRollOffDie: on('roll-off', ({ seat, roll }, { rollOff }) => ({ rollOff: withDie(rollOff, seat, roll) })),
  assignRoles: on('roles', ({ defender }) => ({ defender, hasRoles: true })),
  prepareBoxes: on('boxes', ({ roll }) => ({ boxes: range(1, roll + 1).map(() => WHOLE_BOX) })),
  writeManifest: on('manifest', (event) => ({
    manifest: 'contents' in event ? event.contents : { commitment: event.commitment },
  })),
  chooseBattlefield: on('battlefield', ({ battlefield }) => ({ battlefield })),
  noteCrewRolls: on('muster', ({ rolls }, { fighters }) => ({
    fighters: rolls.reduce(
      (all, { index, roll }) => update(all, index, (old) => ({ ...old, crewRoll: roll })),
      fighters,
    ),
  })),
  shuffleDeck: on('shuffle', ({ order, atRandom = false }) => ({
    deckOrder: order,
    drawsAtRandom: atRandom,
    hasCrews: true,
  })),
  nameUnderdog: on('underdog', ({ underdog, bonus }, context) => ({
    underdog,
    bonus,
    starters: context.fighters.filter((each) => !is(each, 'deck')).map(({ index }) => index),
    isUnderdogAgreed: !sameJson(underdog, usualUnderdog(context)),
  })),
  reviseUnderdog: on('revise-underdog', ({ revision }, context) => ({
    ...withRevision(context, revision),
    isUnderdogAgreed: !sameJson(revision.underdog, usualUnderdog(context)),
  })),
  // Whoever is drawn was in the deck, whatever was entered when the Underdog was named.
  drawFighter: on('draw', ({ index }, { drawn, starters }) => ({
    drawn: [...drawn, index],
    starters: starters && starters.filter((each) => each !== index),
  })),
  dealHands: on('next', (_, context) => ({
    hasHands: true,
    hands: SEATS.map((seat) => {
      const traded = seat === context.defender ? arrivals(context).length : 0;
      return range(traded + 1, tacticsCards(context, seat)).map(() => '');
    }),
  })),

  beginRound: on('next', (_, { round, priority, fighters, bottleRolls, testResults }) => ({
    round: round + 1,
    roundBegan: fighters,
    undated: [],
    bottleRolls: bottleRolls.map((roll) => ({ ...roll, age: roll.age + 1 })),
    priority: null,
    lastPriority: priority,
    lastActed: null,
    rollOff: UNROLLED,
    tested: [],
    bottleDie: null,
    testResults: [],
    lastTestResults: testResults,
    drawn: [],
    fighters: fighters.map((fighter) => ({
      ...fighter,
      ready: isOnTable(fighter),
      ...(fighter.displaced && { displaced: { ...fighter.displaced, ready: true } }),
    })),
  })),
  givePriority: on('priority', ({ seat }) => ({ priority: seat })),
  moveFighters: assign(({ context, event }) => ({
    fighters: withMoves(context.fighters, ('moves' in event && event.moves) || []),
  })),
  // When a fighter gets their Ready marker back, it is their gang's turn to activate again.
  passActivation: on('mark', ({ index, change: { ready } }, { fighters }) => {
    const { seat } = at(fighters, index);
    return ready === undefined ? {} : { lastActed: ready ? 1 - seat : seat };
  }),
  setCondition: on('condition', ({ index, name, on: isOn }, { fighters }) => ({
    fighters: update(fighters, index, (old) => ({
      ...old,
      conditions: [...old.conditions.filter((each) => each !== name), ...(isOn ? [name] : [])],
    })),
  })),
  drawCard: on('draw-card', ({ seat }, { hands }) => ({ hands: update(hands, seat, (hand) => [...hand, '']) })),
  nameCard: on('name-card', (event, { hands }) => ({
    hands: update(hands, event.seat, (hand) =>
      hand.with(event.card, 'name' in event ? event.name : { commitment: event.commitment }),
    ),
  })),
  playCard: on('play-card', ({ seat, card }, { hands }) => ({
    hands: update(hands, seat, (hand) => hand.toSpliced(card, 1)),
  })),
  returnCard: on('return-card', ({ seat, card }, { hands, surplus }) => ({
    hands: update(hands, seat, (hand) => hand.toSpliced(card, 1)),
    surplus: update(surplus, seat, (cards) => Math.max(0, cards - 1)),
  })),
  awardPoints: on('award', ({ type: _, ...award }, { awards }) => ({ awards: [...awards, award] })),
  withdrawAward: on('withdraw-award', (event, { awards }) => ({
    awards: awards.filter((each) => each !== awardNamed(awards, event)),
  })),
  changeBox: on(['hit-box', 'carry'], ({ box, becomes }, { boxes }) => ({ boxes: update(boxes, box, () => becomes) })),
  noteBottleDie: on('bottle-die', ({ seat, die, roll }) => ({ bottleDie: { seat, die, roll } })),
  clearBottleDie: on('missed-bottle', ({ seat }, { bottleDie }) =>
    bottleDie?.seat === seat ? { bottleDie: null } : {},
  ),
  applyBottleTest: on('bottle', ({ seat, passed, rolls }, context) => ({
    tested: [...context.tested, { seat, passed }],
    bottled: withSeat(context.bottled, seat, !passed),
    bottleRolls: [
      ...context.bottleRolls.filter((each) => each.seat !== seat),
      bottleRoll(context, seat, rolls, passed),
    ],
  })),
  noteTestResult: on('test', ({ index, result }, { testResults }) => ({
    testResults: [...testResults, { index, result }],
  })),
  noteMissedTest: on('missed-test', ({ index, result }, { missedTests, lastTestResults }) => ({
    missedTests: missedTests.filter((each) => each.index !== index || !isResultOf(each.test, result)),
    lastTestResults: [...lastTestResults, { index, result }],
  })),
  wipeOut: on('next', (_, context) => {
    const { wipedOut, next } = verdict(context);
    const left = context.fighters.filter((each) => wipedOut.includes(each.seat) && isOnTable(each));
    const moves = left.map((each) => move(each, { status: 'removed' }, 'wiped-out'));
    return { fighters: withMoves(context.fighters, moves), extraRound: next === 'extra-round' };
  }),

  beginDeeds: assign(({ context }) => ({ deedLog: nextPhase(context) })),
  noteInjuries: assign(({ context }) => ({ deedLog: withInjuries(context) })),
  noteWhoMayRecover: assign(({ context: { deedLog, fighters } }) => ({
    deedLog: noting(deedLog, 'lying', fighters.filter(isInjured)),
  })),
  noteWhoMayRally: assign(({ context: { deedLog, fighters } }) => ({
    deedLog: noting(deedLog, 'broken', fighters.filter(isBroken)),
  })),
  noteTestDeeds: on(['test', 'missed-test'], ({ index, result, earnsXp }, { deedLog, fighters }) => ({
    deedLog: withTest(deedLog, at(fighters, index), result, earnsXp),
  })),
  noteRecoveryByHand: on('mark', ({ index, change: { status }, force }, { deedLog, fighters }) =>
    status && !force ? { deedLog: withStatus(deedLog, at(fighters, index), status) } : {},
  ),
  creditDeed: on('deed', ({ id, by }, { deedLog }) => ({
    deedLog: { ...deedLog, answers: { ...deedLog.answers, [id]: by } },
  })),

  editCard: on('edit', ({ index, profile }, { fighters }) => ({
    fighters: update(fighters, index, (old) => ({ ...old, ...profile })),
  })),
  addFighter: on('recruit', (event, context) => withRecruit(context, event)),
  correctRound: on('set-round', ({ round }, context) => ({
    round,
    deedLog: { ...context.deedLog, round: context.deedLog.round + round - context.round },
  })),
  correctBottled: on('set-bottled', (event, { bottled, bottleRolls }) => ({
    bottleRolls: bottleRolls.filter(({ seat }) => seat !== event.seat),
    bottled: withSeat(bottled, event.seat, event.bottled),
  })),
  followConsequences: on(
    ['mark', 'hit-box', 'carry', 'edit', 'recruit', 'set-round', 'set-bottled', 'missed-bottle', 'date'],
    (event, context) => {
      const stands = (seat: number): boolean => !event.retested?.includes(seat);
      return {
        fighters: withMoves(context.fighters, event.moves ?? []),
        boxes: event.boxes ?? context.boxes,
        extraRound: event.wipedOutEarlier ?? (context.extraRound && !event.wipeOutLifted),
        tested: context.tested.filter(({ seat }) => stands(seat)),
        bottled: event.bottledSeats ?? context.bottled.filter(stands),
        bottleRolls: event.bottleRolls ?? context.bottleRolls.filter(({ seat }) => stands(seat)),
        undated: event.undated ?? context.undated,
        missedBottleTests: event.missedBottleTests ?? context.missedBottleTests,
        missedTests: event.missedTests ?? context.missedTests,
        reopens: event.reopens ?? false,
        ...(event.revision && withRevision(context, event.revision)),
      };
    },
  ),
  reopenEndPhase: assign({ reopens: false }),

  scoreBoxes: on('reveal', ({ points, winners, contents }) => ({
    finalPoints: points,
    winners,
    ...(contents && { manifest: contents }),
  })),
  declareWinners: on('declare', ({ winners, result }, { conceded, finalPoints }) => ({
    winners: SEATS.filter((seat) => winners.includes(seat)),
    declared: true,
    result,
    conceded: conceded || finalPoints === null,
  })),
  correctStake: on('stake', ({ turf }) => ({ stake: turf ?? undefined, isStakeCorrected: true })),
  fillInSheet: on('choose', ({ choice }, { choices }) => ({ choices: choose(choices, choice) })),
  applyRewards: on('apply', ({ sheets, asks = [] }) => ({ sheets, asks })),

  changeRulings: on('rule', (event, { rulings }) => ({ rulings: { ...rulings, ...event.rulings } })),
  noteOutcome: on(PostEvent.entries.type.options, (event, context) => noteOutcome(context, event)),
  takeBackOutcomes: on('go-back', ({ outcomes, asks }, context) => ({ ...takeBack(context, outcomes), asks })),
  takeBackRewards: on('reopen-sheet', (_, context) => ({ ...takeBack(context), sheets: null, asks: [] })),
};
