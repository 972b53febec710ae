import * as v from 'valibot';
import { enlist, move, SEATS, type Combatant, type Move } from '../battle/fighters';
import type { Context } from '../context';
import type { Fighter } from '../gangs/fighter';
import { rollOffWinner, type RollOff } from '../roll-off';
import { homeSeat } from '../scenario';

export const Battlefield = v.picklist(['zone-mortalis', 'sector-mechanicus', 'hybrid']);
export type Battlefield = v.InferOutput<typeof Battlefield>;

/** Scenario, Type of Battlefield: for players who can't agree. */
export function battlefieldFor(d6: number): Battlefield {
  return d6 >= 4 ? 'sector-mechanicus' : 'zone-mortalis';
}

/** How many fighters each seat has in Recovery as the battle begins. */
export function inRecovery(fighters: readonly Combatant[]): number[] {
  return SEATS.map((seat) => fighters.filter((each) => each.seat === seat && each.recovery && !each.dead).length);
}

/** Scenario, Attacker and Defender. Null while the players must roll off, whose winner is taken to attack. */
export function dueDefender(fighters: readonly Combatant[], rollOff: RollOff): number | null {
  const counts = inRecovery(fighters);
  if (counts[0] !== counts[1]) return counts.indexOf(Math.max(...counts));
  const winner = rollOffWinner(rollOff);
  return winner === null ? null : 1 - winner;
}

/** Scenario, Choose Crews: only the defender may call on fighters in Recovery. */
export function isEligible({ dead, captured, recovery, seat, toughness }: Combatant, home: number | null): boolean {
  return !dead && !captured && toughness !== 0 && (seat === home || !recovery);
}

/** Whom a crew starts with: everyone eligible, apart from Hangers-on, who don't usually fight. */
export function usualCrew(fighters: readonly Combatant[], seat: number): Move[] {
  const eligible = fighters.filter((each) => each.seat === seat && isEligible(each, null));
  const regulars = eligible.filter(({ hangerOn }) => !hangerOn);
  return (regulars.length > 0 ? regulars : eligible).map((each) => move(each, { status: 'active' }));
}

/** The D6 results on which a defender joins the Starting Crew. */
export function joinsOn({ hangerOn, recovery }: Combatant): { least: number; most: number } {
  return hangerOn ? { least: 1, most: 3 } : { least: recovery ? 3 : 5, most: 6 };
}

/** Scenario, Defender Starting Crew and Defender Reinforcements. */
export function muster(fighter: Combatant, roll: number): Move {
  const { least, most } = joinsOn(fighter);
  const joins = roll >= least && roll <= most;
  const status = joins ? 'active' : fighter.recovery ? 'absent' : 'deck';
  return move(fighter, { status, fleshWounds: joins && fighter.recovery ? 1 : 0, takenOutBy: null });
}

/** A fighter added to the match. A defender added before the crews are chosen has yet to roll. */
export function withRecruit(
  context: Context,
  { fighter, seat, inDeck, isStarter }: { fighter: Fighter; seat: number; inDeck?: boolean; isStarter?: boolean },
): Pick<Context, 'fighters' | 'starters'> {
  const { fighters, hasCrews, starters } = context;
  const status = inDeck ? 'deck' : seat === homeSeat(context) && !hasCrews ? 'absent' : 'active';
  return {
    fighters: [...fighters, { ...enlist(fighter, seat, fighters.length), status, ready: hasCrews && !inDeck }],
    starters: starters && isStarter && !inDeck ? [...starters, fighters.length] : starters,
  };
}

export function unrolled({ fighters, defender }: Context): Combatant[] {
  return fighters.filter((each) => each.seat === defender && isEligible(each, defender) && each.crewRoll === null);
}
