import type { Rulings } from '../cards';
import { savingRolls } from './damage';
import { isOpposed, type Duel, type Side } from './exchange';
import {
  againstThreat,
  compareDice,
  read,
  successes,
  threatFace,
  type Face,
  type ComparedDie,
  type Successes,
} from './faces';

/** What one side's dice came to. */
export interface Verdict extends Successes {
  readonly dice: readonly ComparedDie[];
  readonly won: boolean;
  /** The Saving Rolls that its target must make, and the least that passes one. */
  readonly saves: number;
  readonly safeFrom: number;
  /** The Wounds that need no Saving Roll: those of the MegaBeast. */
  readonly wounds: number;
}

/** What the active TAG's dice count as in a duel. */
export function activeFaces({ active, threat }: Duel, dice: readonly number[], rulings: Rulings): Face[] {
  const faces = dice.map((die) => read(die, active.sv));
  return threat === null ? faces : faces.map((face) => againstThreat(face, threat, rulings));
}

function verdict({ attack }: Side, own: readonly Face[], enemy: readonly Face[]): Verdict {
  const dice = compareDice(own, enemy);
  const left = successes(dice);
  const rolls = attack ? savingRolls(left, attack) : 0;
  const unsaved = attack?.damage === null;
  return {
    ...left,
    dice,
    won: left.criticals + left.hits > 0,
    saves: unsaved ? 0 : rolls,
    safeFrom: Math.max(0, attack?.damage ?? 0) + 1,
    wounds: unsaved ? rolls : 0,
  };
}

/** One Normal or Face to Face Roll. An Evade's one die is passed to each of its duels. Undefined until every die is in. */
export function resolve(
  duel: Duel,
  activeDice: readonly number[],
  reactiveDice: readonly number[],
  rulings: Rulings,
): { active: Verdict; reactive: Verdict } | undefined {
  const { active, reactive, threat } = duel;
  if (activeDice.length !== active.burst || reactiveDice.length !== reactive.burst) return undefined;
  const ours = activeFaces(duel, activeDice, rulings);
  const theirs = threat === null ? reactiveDice.map((die) => read(die, reactive.sv)) : [threatFace(threat, rulings)];
  const opposed = isOpposed(duel);
  return {
    active: verdict(active, ours, opposed ? theirs : []),
    reactive: verdict(reactive, theirs, opposed ? ours : []),
  };
}
