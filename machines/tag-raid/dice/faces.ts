import { range } from '../../kit/lists';
import type { Rulings } from '../cards';

/** What a die counts as. A failure has the value 0. */
export interface Face {
  readonly value: number;
  readonly critical: boolean;
}

/** What became of a die. `beaten` and `tied` are by an ordinary success, `outdone` is by a Critical. */
export type Fate = 'critical' | 'hit' | 'failed' | 'beaten' | 'tied' | 'outdone' | 'both-critical';

export interface ComparedDie extends Face {
  readonly fate: Fate;
}

/** One side's uncancelled successes. `hits` leaves out the Criticals. */
export interface Successes {
  readonly criticals: number;
  readonly hits: number;
}

export const D20_FACES = range(1, 20);

/** Rolls. The rulebook is silent on an SV over 20: as in Infinity N4, the excess is added and 20 or more is a Critical. */
export function read(die: number, sv: number): Face {
  if (die > sv) return { value: 0, critical: false };
  const value = die + Math.max(0, sv - 20);
  return { value, critical: value >= Math.min(sv, 20) };
}

/** Threat Level, as a die. Adding 0.5 makes the MegaBeast win a tie, where the ruling says that it does. */
export function threatFace(threat: number, { threatTie }: Rulings): Face {
  return { value: threatTie === 'nothing' ? threat : threat + 0.5, critical: false };
}

/** A die as it counts against a Threat Level. */
export function againstThreat(face: Face, threat: number, { lowCritical }: Rulings): Face {
  return lowCritical === 'misses' && face.value <= threat ? { ...face, critical: false } : face;
}

/** The highest of the ordinary successes, or 0. */
function highest(faces: readonly Face[]): number {
  return Math.max(0, ...faces.map(({ value, critical }) => (critical ? 0 : value)));
}

/** Face to Face Rolls: a success cancels even if it is itself cancelled. Against no dice, this is a Normal Roll. */
export function compareDice(own: readonly Face[], enemy: readonly Face[]): ComparedDie[] {
  const enemyCritical = enemy.some(({ critical }) => critical);
  const bar = highest(enemy);
  function fate({ value, critical }: Face): Fate {
    if (value === 0) return 'failed';
    if (critical) return enemyCritical ? 'both-critical' : 'critical';
    if (enemyCritical) return 'outdone';
    if (value === bar) return 'tied';
    return value > bar ? 'hit' : 'beaten';
  }
  return own.map((face) => ({ ...face, fate: fate(face) }));
}

export function successes(dice: readonly ComparedDie[]): Successes {
  const counted = (wanted: Fate): number => dice.filter(({ fate }) => fate === wanted).length;
  return { criticals: counted('critical'), hits: counted('hit') };
}
