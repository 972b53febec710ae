import * as v from 'valibot';
import { Whole } from '../kit/events';
import type { Fighter } from './gang';

export const Seat = v.pipe(Whole, v.maxValue(1));
export const SEATS: readonly number[] = [0, 1];

export const STANDING = ['active', 'engaged', 'pinned'] as const;
const ON_TABLE = [...STANDING, 'seriously-injured'] as const;

export const Status = v.picklist([
  ...ON_TABLE,
  'out-of-action',
  /** Left by a battlefield edge, by choice. */
  'withdrawn',
  /** Ran off an edge while Broken: a real Out of Action, for which nobody gains XP. */
  'ran-off',
  /** Fled after the gang failed a Bottle test. */
  'fled',
  /** Was Broken when the gang was Wiped Out. */
  'removed',
  /** In the Reinforcements deck. */
  'deck',
  /** Not in this battle. */
  'absent',
]);
export type Status = v.InferOutput<typeof Status>;

/** How a fighter is faring. */
export const Condition = v.object({
  status: Status,
  broken: v.boolean(),
  ready: v.boolean(),
  woundsLost: Whole,
  fleshWounds: Whole,
  /** The enemy credited with the Out of Action. */
  takenOutBy: v.nullable(Whole),
});
export type Condition = v.InferOutput<typeof Condition>;

/** A fighter's new condition, as an event stores it. */
export const Move = v.object({ index: Whole, ...Condition.entries, leftInjured: v.optional(v.boolean()) });
export type Move = v.InferOutput<typeof Move>;

/** A fighter in this battle. Both gangs share one list, and events name a fighter by its `index` there. */
export interface Combatant extends Fighter, Condition {
  readonly index: number;
  readonly seat: number;
  /** The defender's roll for the Starting Crew. */
  readonly crewRoll: number | null;
  /** Fled or was removed while Seriously Injured, and so is still a casualty. */
  readonly leftInjured?: boolean;
}

export function enlist(fighter: Fighter, seat: number, index: number): Combatant {
  const condition = { broken: false, ready: false, woundsLost: 0, fleshWounds: 0, takenOutBy: null };
  return { ...fighter, ...condition, status: 'absent', seat, index, crewRoll: null };
}

export function is(fighter: Pick<Condition, 'status'>, ...statuses: readonly Status[]): boolean {
  return statuses.includes(fighter.status);
}

export function isOnTable(fighter: Condition): boolean {
  return is(fighter, ...ON_TABLE);
}

/** Has been set up on the table at some time. */
export function tookPart(fighter: Condition): boolean {
  return !is(fighter, 'absent', 'deck');
}

/** A gang's fighters in this battle, those in the Reinforcements deck included. */
export function crewOf(fighters: readonly Combatant[], seat: number): Combatant[] {
  return fighters.filter((fighter) => fighter.seat === seat && !is(fighter, 'absent'));
}

/** The fighter's condition after a change, with what follows from it. */
export function move(fighter: Combatant, change: Partial<Condition>): Move {
  const { index, status, broken, ready, woundsLost, fleshWounds, takenOutBy, toughness } = fighter;
  const next = { index, status, broken, ready, woundsLost, fleshWounds, takenOutBy, ...change };
  // Each Flesh Wound is −1 Toughness, and Toughness 0 is Out of Action.
  const spent = toughness !== null && next.fleshWounds > fleshWounds && next.fleshWounds >= toughness;
  if (spent && isOnTable(next)) next.status = 'out-of-action';
  if (!isOnTable(next)) Object.assign(next, { broken: false, ready: false });
  if (!is(next, 'out-of-action')) next.takenOutBy = null;
  const injured = is(fighter, 'seriously-injured') || fighter.leftInjured === true;
  return { ...next, leftInjured: injured && is(next, 'fled', 'removed') };
}
