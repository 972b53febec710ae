// What each event does to the context. An action writes down what its event says: `decide` did the working out.
import { assertEvent, setup } from 'xstate';
import { range, update } from '../kit/lists';
import { verdict, withSeat } from './battle/end-phase';
import { enlist, isOnTable, move, SEATS, withMoves } from './battle/fighters';
import { WHOLE_BOX } from './battle/stash-boxes';
import { recruited } from './before/crews';
import type { Context } from './context';
import type { Event, EventOf } from './events';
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
  seatGangs: on('start', ({ players, campaign, gangs, rulings }) => ({
    players,
    campaign,
    gangs,
    rulings,
    fighters: gangs
      .flatMap((gang, seat) => gang.fighters.map((fighter) => ({ fighter, seat })))
      .map(({ fighter, seat }, index) => enlist(fighter, seat, index)),
  })),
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

  beginRound: on('next', (_, { round, priority, fighters }) => ({
    round: round + 1,
    priority: null,
    lastPriority: priority,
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
  changeBox: on(['hit-box', 'carry'], ({ box, becomes }, { boxes }) => ({ boxes: update(boxes, box, () => becomes) })),
  noteBottleDie: on('bottle-die', ({ seat, die, roll }) => ({ bottleDie: { seat, die, roll } })),
  settleBottleTest: on('bottle', ({ seat, passed }, { tested, bottled }) => ({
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
  declareWinners: on('declare', ({ winners }) => ({
    winners: SEATS.filter((seat) => winners.includes(seat)),
    declared: true,
  })),
  fillInSheet: on('choose', ({ choice }, { choices }) => ({ choices: choose(choices, choice) })),
  applyRewards: on('apply', ({ sheets }) => ({ sheets })),
};
