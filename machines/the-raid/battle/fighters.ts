import * as v from 'valibot';
import { Whole } from '../../kit/events';
import { update } from '../../kit/lists';
import type { Fighter } from '../gangs/fighter';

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

/** A fighter's status, Wounds and markers. */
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

/** A fighter's state before they left the table. It is restored if that cause is corrected. */
const Displaced = v.object({
  cause: v.picklist(['toughness', 'wiped-out', 'carried', 'bottled', 'entered']),
  ...v.pick(Condition, ['status', 'broken', 'ready']).entries,
});
type Displaced = v.InferOutput<typeof Displaced>;

/** A fighter's new condition, as an event stores it. */
export const Move = v.object({
  index: Whole,
  ...Condition.entries,
  leftInjured: v.optional(v.boolean()),
  displaced: v.optional(Displaced),
  creditDue: v.optional(v.boolean()),
});
export type Move = v.InferOutput<typeof Move>;

/** A fighter in this battle. Both gangs share one list, and events name a fighter by its `index` there. */
export interface Combatant extends Fighter, Condition {
  readonly index: number;
  readonly seat: number;
  /** The defender's roll for the Starting Crew. */
  readonly crewRoll: number | null;
  /** Left the table while Seriously Injured, and so is still a casualty. */
  readonly leftInjured?: boolean;
  readonly displaced?: Displaced;
  /** Is Out of Action, and the players have yet to say who did it. */
  readonly creditDue?: boolean;
  /** Reminders, such as Blaze. The rules read only Webbed, when a captive tries to escape. */
  readonly conditions: readonly string[];
}

export function enlist(fighter: Fighter, seat: number, index: number): Combatant {
  const condition = { broken: false, ready: false, woundsLost: 0, fleshWounds: 0, takenOutBy: null };
  return { ...fighter, ...condition, status: 'absent', seat, index, crewRoll: null, conditions: [] };
}

export function is(fighter: Pick<Condition, 'status'>, ...statuses: readonly Status[]): boolean {
  return statuses.includes(fighter.status);
}

export function isOnTable(fighter: Condition): boolean {
  return is(fighter, ...ON_TABLE);
}

/** Counts as a casualty in a Bottle test. */
export function isDown(fighter: Pick<Condition, 'status'>): boolean {
  return is(fighter, 'seriously-injured', 'out-of-action', 'ran-off', 'withdrawn');
}

/** Has been set up on the table at some time. */
export function tookPart(fighter: Condition): boolean {
  return !is(fighter, 'absent', 'deck');
}

/** A gang's fighters in this battle, those in the Reinforcements deck included. */
export function crewOf(fighters: readonly Combatant[], seat: number): Combatant[] {
  return fighters.filter((fighter) => fighter.seat === seat && !is(fighter, 'absent'));
}

/** Those who could be credited with taking a fighter Out of Action. */
export function enemiesOf(fighters: readonly Combatant[], { seat }: Combatant): Combatant[] {
  return fighters.filter((each) => each.seat !== seat && tookPart(each));
}

/** Each Flesh Wound is −1 Toughness, and Toughness 0 is Out of Action. */
export function isSpent({ toughness, fleshWounds }: Pick<Combatant, 'toughness' | 'fleshWounds'>): boolean {
  return toughness !== null && fleshWounds >= toughness;
}

function stance({ status, broken, ready }: Omit<Displaced, 'cause'>): Omit<Displaced, 'cause'> {
  return { status, broken, ready };
}

/** How a fighter stood before leaving the table, once their status has changed. */
function displacedBy(fighter: Combatant, next: Condition, cause: Displaced['cause']): Displaced | undefined {
  const last = isOnTable(fighter) ? fighter : fighter.displaced;
  return last && tookPart(next) && !isOnTable(next) ? { cause, ...stance(last) } : undefined;
}

/** The fighter's condition after a change, with what follows from it. `cause` is what takes them off the table. */
export function move(fighter: Combatant, change: Partial<Condition>, cause: Displaced['cause'] = 'entered'): Move {
  const { index, woundsLost, fleshWounds, takenOutBy, toughness } = fighter;
  // A fighter who is put back on the table is Broken and Ready as they were.
  const markers = fighter.displaced && change.status ? fighter.displaced : fighter;
  const next = { index, ...stance(markers), status: fighter.status, woundsLost, fleshWounds, takenOutBy, ...change };
  let displaced = next.status === fighter.status ? fighter.displaced : displacedBy(fighter, next, cause);
  const spent = isSpent({ toughness, fleshWounds: next.fleshWounds });
  if (spent && isOnTable(next)) {
    displaced = { cause: 'toughness', ...stance(next) };
    next.status = 'out-of-action';
  } else if (!spent && displaced?.cause === 'toughness') {
    Object.assign(next, stance(displaced));
    displaced = undefined;
  }
  if (!isOnTable(next)) Object.assign(next, { broken: false, ready: false });
  const isOut = is(next, 'out-of-action');
  if (!isOut) next.takenOutBy = null;
  const unasked = change.takenOutBy === undefined && (fighter.creditDue || !is(fighter, 'out-of-action'));
  const injured = is(fighter.displaced ?? fighter, 'seriously-injured') || fighter.leftInjured === true;
  return {
    ...next,
    leftInjured: injured && is(next, 'fled', 'removed', 'withdrawn'),
    ...(displaced && { displaced }),
    ...(isOut && unasked && { creditDue: true }),
  };
}

/** Puts a fighter back as they stood before they were displaced. Where that isn't known, they are Active. */
export function bringBack(fighter: Combatant): Move {
  return move(fighter, fighter.displaced ? stance(fighter.displaced) : { status: 'active' });
}

export function withMoves(fighters: readonly Combatant[], moves: readonly Move[]): readonly Combatant[] {
  return moves.reduce(
    (all, each) => update(all, each.index, ({ displaced: _cause, creditDue: _due, ...old }) => ({ ...old, ...each })),
    fighters,
  );
}

/** The code of the one condition that the rules read. */
export const WEBBED = 'webbed';

/** A condition as a fighter holds it: its code, however its name was typed, or else the players' own text. */
export function conditionFrom(text: string): string {
  return text.toLowerCase() === WEBBED ? WEBBED : text;
}
