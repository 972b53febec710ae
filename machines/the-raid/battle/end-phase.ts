import * as v from 'valibot';
import { Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import type { Context } from '../context';
import { firstBottleTest, homeSeat, isRaid } from '../scenario';
import { crewOf, is, isDown, isOnTable, move, Seat, SEATS, STANDING, type Combatant, type Move } from './fighters';

export const FIRST_REINFORCEMENTS = 2;
export const REINFORCEMENTS_A_ROUND = 3;

export interface BottleTest {
  readonly seat: number;
  readonly casualties: number;
  readonly crewSize: number;
  /** The highest D6 that passes. Under 1 it can't pass, and from 6 it can't fail. */
  readonly passesOn: number;
  /** Null for a die that has yet to be rolled. Home Turf: the defender rolls two and keeps the lower. */
  readonly rolls: readonly (number | null)[];
}

function bottleTest(context: Context, seat: number, counted?: readonly number[]): BottleTest {
  const { fighters, bottleDie } = context;
  const crew = crewOf(fighters, seat);
  const casualties = (counted ?? crew.filter(isDown)).length;
  const rolls = (seat === homeSeat(context) ? [0, 1] : [0]).map((die) =>
    bottleDie?.seat === seat && bottleDie.die === die ? bottleDie.roll : null,
  );
  return { seat, casualties, crewSize: crew.length, passesOn: crew.length - casualties, rolls };
}

export function withSeat(seats: readonly number[], seat: number, present: boolean): number[] {
  return SEATS.filter((each) => (each === seat ? present : seats.includes(each)));
}

/** The tests still to be made this round. A gang with nobody left has nothing to test. */
export function bottleTestsDue(context: Context): BottleTest[] {
  const { round, fighters, bottled, tested } = context;
  if (round < firstBottleTest(context)) return [];
  return SEATS.filter((seat) => !bottled.includes(seat) && !tested.some((test) => test.seat === seat))
    .filter((seat) => crewOf(fighters, seat).some((each) => isOnTable(each) || is(each, 'deck')))
    .map((seat) => bottleTest(context, seat))
    .filter(({ casualties }) => casualties > 0);
}

/** A Bottle test that the last End phase would have asked for but for a mistake, with the fighters who were down then. */
export const MissedBottleTest = v.object({ seat: Seat, counted: v.array(Whole) });
export type MissedBottleTest = v.InferOutput<typeof MissedBottleTest>;

export function missedBottleTestsDue(context: Context): BottleTest[] {
  return context.missedBottleTests.map(({ seat, counted }) => bottleTest(context, seat, counted));
}

/** The tests that single fighters make, by the step that asks for them, and how each can turn out. */
export const TESTS = {
  fleeing: ['stays', 'flees'],
  recovery: ['flesh-wound', 'stays-down', 'out-of-action'],
  rally: ['rallies', 'stays-broken'],
} as const;
export type Test = keyof typeof TESTS;

export const TestResult = v.picklist([...TESTS.fleeing, ...TESTS.recovery, ...TESTS.rally]);
export type TestResult = v.InferOutput<typeof TestResult>;

export function isTest(step: string): step is Test {
  return Object.hasOwn(TESTS, step);
}

export function isResultOf(test: Test, result: TestResult): boolean {
  return TESTS[test].some((each) => each === result);
}

/** Whether a fighter, as they stand, would make a test in an End phase that has these results so far. */
export function owes({ bottled }: Context, fighter: Combatant, test: Test, results: Context['testResults']): boolean {
  const causes = {
    fleeing: bottled.includes(fighter.seat),
    recovery: is(fighter, 'seriously-injured'),
    rally: fighter.broken,
  };
  const hasAnswered = results.some(({ index, result }) => index === fighter.index && isResultOf(test, result));
  return isOnTable(fighter) && causes[test] && !hasAnswered;
}

/** The fighters who have yet to make a test this round. */
export function testsDue(context: Context, test: Test): Combatant[] {
  return context.fighters.filter((each) => owes(context, each, test, context.testResults));
}

/** A test that the last End phase would have asked for, but for a mistake that has been corrected since. */
export const MissedTest = v.object({ index: Whole, test: v.picklist(['fleeing', 'recovery', 'rally']) });
export type MissedTest = v.InferOutput<typeof MissedTest>;

export function missedTestsDue(context: Context): MissedTest[] {
  return context.missedTests.filter(({ index, test }) => owes(context, at(context.fighters, index), test, []));
}

/** The least that passes a Cool check on 2D6, or null while the fighter's Cool is unknown. Home Turf adds 1 to rally. */
export function coolTarget(context: Context, { cool, seat }: Combatant, test: Test): number | null {
  return cool === null ? null : cool - Number(test === 'rally' && seat === homeSeat(context));
}

export function afterTest(fighter: Combatant, result: TestResult): Move {
  switch (result) {
    case 'flees':
      return move(fighter, { status: 'fled' }, 'bottled');
    case 'flesh-wound':
      return move(fighter, { status: 'pinned', fleshWounds: fighter.fleshWounds + 1 });
    case 'out-of-action':
      return move(fighter, { status: 'out-of-action' });
    default:
      return move(fighter, result === 'rallies' ? { broken: false } : {});
  }
}

/** The fighters drawn in this step, less any who have been put back in the deck. */
export function arrivals({ drawn, fighters }: Context): number[] {
  return [...new Set(drawn)].filter((index) => !is(at(fighters, index), 'deck'));
}

/** The Reinforcements deck, top card first. The order is secret. */
export function deckOf({ fighters, deckOrder }: Context): Combatant[] {
  // A fighter put into the deck after the shuffle goes to the bottom.
  const place = ({ index }: Combatant): number => (deckOrder.includes(index) ? deckOrder.indexOf(index) : 1000 + index);
  return fighters.filter((each) => is(each, 'deck')).toSorted((a, b) => place(a) - place(b));
}

/** Scenario, Reinforcements: the defender after an even round, the attacker after an odd one. */
export function edgePicker({ round, defender }: Context): number {
  return round % 2 === 0 ? defender : 1 - defender;
}

/** Scenario, Get Wiped Out. Fighters in the deck are neither Out of Action nor Broken. */
export function isWipedOut({ fighters, rulings, defender }: Context, seat: number): boolean {
  const leaversCount = seat === defender && rulings.leavers === 'wiped-out';
  return crewOf(fighters, seat).every(
    (each) =>
      is(each, 'out-of-action', 'ran-off', 'removed') ||
      (each.broken && isOnTable(each)) ||
      (leaversCount && is(each, 'withdrawn', 'fled')),
  );
}

export interface Verdict {
  readonly wipedOut: readonly number[];
  readonly next: 'next-round' | 'extra-round' | 'end';
  readonly why:
    | 'both-standing'
    | 'deck-remains'
    | 'defender-wiped-out'
    | 'extra-round-over'
    | 'nobody-left'
    | 'one-gang-gone'
    | 'no-attacker-standing'
    | 'no-defender-standing';
}

/** Scenario, Ending the Battle: what happens if the round ends as things stand. */
export function verdict(context: Context): Verdict {
  const { fighters, defender, extraRound, rulings } = context;
  const attacker = 1 - defender;
  const wipedOut = SEATS.filter((seat) => isRaid(context) && isWipedOut(context, seat));
  const has = (seat: number, test: (fighter: Combatant) => boolean): boolean =>
    !wipedOut.includes(seat) && crewOf(fighters, seat).some(test);
  const stands = (seat: number): boolean => has(seat, (each) => is(each, ...STANDING));
  const say = (next: Verdict['next'], why: Verdict['why']): Verdict => ({ wipedOut, next, why });

  if (!isRaid(context)) return SEATS.every(stands) ? say('next-round', 'both-standing') : say('end', 'one-gang-gone');
  if (extraRound) return say('end', 'extra-round-over');
  if (wipedOut.includes(defender)) {
    return has(attacker, isOnTable) ? say('extra-round', 'defender-wiped-out') : say('end', 'nobody-left');
  }
  if (!stands(attacker)) return say('end', 'no-attacker-standing');
  if (stands(defender)) return say('next-round', 'both-standing');
  const waiting = rulings.emptyTable === 'goes-on' && deckOf(context).length > 0;
  return waiting ? say('next-round', 'deck-remains') : say('end', 'no-defender-standing');
}
