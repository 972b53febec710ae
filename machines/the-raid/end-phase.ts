import type { Context } from './context';
import { crewOf, is, isOnTable, SEATS, STANDING, type Combatant } from './fighters';

export const FIRST_REINFORCEMENTS = 2;
export const FIRST_WITHDRAWAL = 3;
const FIRST_BOTTLE_TEST = 4;
export const REINFORCEMENTS_A_ROUND = 3;

export interface BottleTest {
  readonly seat: number;
  readonly casualties: number;
  readonly crewSize: number;
  /** The highest D6 that passes. Under 1 it can't pass, and from 6 it can't fail. */
  readonly passesOn: number;
  /** Home Turf: the defender rolls two and keeps the lower. */
  readonly dice: number;
}

function bottleTest({ fighters, defender }: Context, seat: number): BottleTest {
  const crew = crewOf(fighters, seat);
  const casualties = crew.filter((each) =>
    is(each, 'seriously-injured', 'out-of-action', 'ran-off', 'withdrawn'),
  ).length;
  const dice = seat === defender ? 2 : 1;
  return { seat, casualties, crewSize: crew.length, passesOn: crew.length - casualties, dice };
}

/** The tests still to be made this round. A gang with nobody left has nothing to test. */
export function bottleTestsDue(context: Context): BottleTest[] {
  const { round, fighters, bottled, tested } = context;
  if (round < FIRST_BOTTLE_TEST) return [];
  return SEATS.filter((seat) => !bottled.includes(seat) && !tested.some((test) => test.seat === seat))
    .filter((seat) => crewOf(fighters, seat).some((each) => isOnTable(each) || is(each, 'deck')))
    .map((seat) => bottleTest(context, seat))
    .filter(({ casualties }) => casualties > 0);
}

export function mayFlee({ fighters, bottled }: Context): Combatant[] {
  return fighters.filter((each) => bottled.includes(each.seat) && isOnTable(each));
}

export function mustRecover({ fighters }: Context): Combatant[] {
  return fighters.filter((each) => is(each, 'seriously-injured'));
}

export function mustRally({ fighters }: Context): Combatant[] {
  return fighters.filter((each) => each.broken && isOnTable(each));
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
function isWipedOut({ fighters, rulings, defender }: Context, seat: number): boolean {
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
    | 'no-attacker-standing'
    | 'no-defender-standing';
}

/** Scenario, Ending the Battle: what happens if the round ends as things stand. */
export function verdict(context: Context): Verdict {
  const { fighters, defender, extraRound, rulings } = context;
  const attacker = 1 - defender;
  const wipedOut = SEATS.filter((seat) => isWipedOut(context, seat));
  const has = (seat: number, test: (fighter: Combatant) => boolean): boolean =>
    !wipedOut.includes(seat) && crewOf(fighters, seat).some(test);
  const stands = (seat: number): boolean => has(seat, (each) => is(each, ...STANDING));
  const say = (next: Verdict['next'], why: Verdict['why']): Verdict => ({ wipedOut, next, why });

  if (extraRound) return say('end', 'extra-round-over');
  if (wipedOut.includes(defender)) {
    return has(attacker, isOnTable) ? say('extra-round', 'defender-wiped-out') : say('end', 'nobody-left');
  }
  if (!stands(attacker)) return say('end', 'no-attacker-standing');
  if (stands(defender)) return say('next-round', 'both-standing');
  const waiting = rulings.emptyTable === 'goes-on' && deckOf(context).length > 0;
  return waiting ? say('next-round', 'deck-remains') : say('end', 'no-defender-standing');
}
