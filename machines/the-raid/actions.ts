// What each event does to the context. An action writes down what its event says: `decide` did the working out.
import { assertEvent, setup } from 'xstate';
import { at, range, update } from '../kit/lists';
import { verdict, withSeat } from './battle/end-phase';
import { enlist, isOnTable, move, SEATS, withMoves } from './battle/fighters';
import { WHOLE_BOX } from './battle/stash-boxes';
import { recruited, tacticsCards, usualCrew } from './before/crews';
import type { Context } from './context';
import type { Event, EventOf } from './events';
import { PostEvent } from './post-battle/asks';
import { noteOutcome, takeBack } from './post-battle/corrections';
import { choose } from './rewards/choices';
import { UNROLLED, withDie } from './roll-off';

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
  seatGangs: on('start', ({ players, campaign, gangs, rulings, scenario = null }) => ({
    players,
    campaign,
    gangs,
    rulings,
    scenario,
    fighters: gangs
      .flatMap((gang, seat) => gang.fighters.map((fighter) => ({ fighter, seat })))
      .map(({ fighter, seat }, index) => enlist(fighter, seat, index)),
  })),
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
  writeManifest: on('manifest', ({ contents }) => ({ manifest: contents })),
  chooseBattlefield: on('battlefield', ({ battlefield }) => ({ battlefield })),
  noteCrewRolls: on('muster', ({ rolls }, { fighters }) => ({
    fighters: rolls.reduce(
      (all, { index, roll }) => update(all, index, (old) => ({ ...old, crewRoll: roll })),
      fighters,
    ),
  })),
  shuffleDeck: on('shuffle', ({ order }) => ({ deckOrder: order, hasCrews: true })),
  nameUnderdog: on('underdog', ({ underdog, bonus }) => ({ underdog, bonus })),
  drawFighter: on('draw', ({ index }, { drawn }) => ({ drawn: [...drawn, index] })),
  dealHands: on('next', (_, context) => ({
    hands: SEATS.map((seat) => {
      const traded = seat === context.defender ? context.drawn.length : 0;
      return range(traded + 1, tacticsCards(context, seat)).map(() => '');
    }),
  })),

  beginRound: on('next', (_, { round, priority, fighters }) => ({
    round: round + 1,
    priority: null,
    lastPriority: priority,
    lastActed: null,
    rollOff: UNROLLED,
    tested: [],
    bottleDie: null,
    testResults: [],
    drawn: [],
    fighters: fighters.map((fighter) => ({ ...fighter, ready: isOnTable(fighter) })),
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
  nameCard: on('name-card', ({ seat, card, name }, { hands }) => ({
    hands: update(hands, seat, (hand) => hand.with(card, name)),
  })),
  playCard: on('play-card', ({ seat, card }, { hands }) => ({
    hands: update(hands, seat, (hand) => hand.toSpliced(card, 1)),
  })),
  awardPoints: on('award', ({ type: _, ...award }, { awards }) => ({ awards: [...awards, award] })),
  withdrawAward: on('withdraw-award', ({ award }, { awards }) => ({ awards: awards.toSpliced(award, 1) })),
  changeBox: on(['hit-box', 'carry'], ({ box, becomes }, { boxes }) => ({ boxes: update(boxes, box, () => becomes) })),
  noteBottleDie: on('bottle-die', ({ seat, die, roll }) => ({ bottleDie: { seat, die, roll } })),
  applyBottleTest: on('bottle', ({ seat, passed }, { tested, bottled }) => ({
    tested: [...tested, { seat, passed }],
    bottled: withSeat(bottled, seat, !passed),
  })),
  noteTestResult: on('test', ({ index, result }, { testResults }) => ({
    testResults: [...testResults, { index, result }],
  })),
  wipeOut: on('next', (_, context) => {
    const { wipedOut, next } = verdict(context);
    const left = context.fighters.filter((each) => wipedOut.includes(each.seat) && isOnTable(each));
    const moves = left.map((each) => move(each, { status: 'removed' }, 'wiped-out'));
    return { fighters: withMoves(context.fighters, moves), extraRound: next === 'extra-round' };
  }),

  editCard: on('edit', ({ index, profile }, { fighters }) => ({
    fighters: update(fighters, index, (old) => ({ ...old, ...profile })),
  })),
  addFighter: on('recruit', (event, context) => ({ fighters: [...context.fighters, recruited(context, event)] })),
  correctRound: on('set-round', ({ round }) => ({ round })),
  correctBottled: on('set-bottled', (event, { bottled }) => ({
    bottled: withSeat(bottled, event.seat, event.bottled),
  })),
  followConsequences: on(['mark', 'hit-box', 'edit', 'recruit', 'set-bottled'], (event, context) => ({
    fighters: withMoves(context.fighters, event.moves ?? []),
    boxes: event.boxes ?? context.boxes,
    extraRound: context.extraRound && !event.wipeOutLifted,
    tested: context.tested.filter(({ seat }) => !event.retested?.includes(seat)),
    bottled: context.bottled.filter((seat) => !event.retested?.includes(seat)),
  })),

  scoreBoxes: on('reveal', ({ points, winners }) => ({ finalPoints: points, winners })),
  declareWinners: on('declare', ({ winners, result }, { conceded, finalPoints }) => ({
    winners: SEATS.filter((seat) => winners.includes(seat)),
    declared: true,
    result,
    conceded: conceded || finalPoints === null,
  })),
  fillInSheet: on('choose', ({ choice }, { choices }) => ({ choices: choose(choices, choice) })),
  applyRewards: on('apply', ({ sheets, asks = [] }) => ({ sheets, asks })),

  changeRulings: on('rule', (event, { rulings }) => ({ rulings: { ...rulings, ...event.rulings } })),
  noteOutcome: on(PostEvent.entries.type.options, (event, context) => noteOutcome(context, event)),
  takeBackOutcomes: on('go-back', ({ outcomes, asks }, context) => ({ ...takeBack(context, outcomes), asks })),
  takeBackRewards: on('reopen-sheet', (_, context) => ({ ...takeBack(context), sheets: null, asks: [] })),
};
