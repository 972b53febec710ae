import { fail, ok, type Result } from '../../kit/result';
import type { Rulings } from '../cards';
import { failedSaves, savingRolls } from './damage';
import { isOpposed, type Duel, type Side } from './exchange';
import {
  againstThreat,
  D20_FACES,
  compareDice,
  read,
  successes,
  threatFace,
  type Face,
  type ComparedDie,
  type Successes,
} from './faces';

type BadDice =
  | { readonly code: 'not-a-d20'; readonly die: number }
  | { readonly code: 'dice-count'; readonly needed: number; readonly given: number };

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

function badDice(dice: readonly number[], needed: number): BadDice | undefined {
  const die = dice.find((each) => !D20_FACES.includes(each));
  if (die !== undefined) return { code: 'not-a-d20', die };
  return dice.length === needed ? undefined : { code: 'dice-count', needed, given: dice.length };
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

/** One Normal or Face to Face Roll. An Evade's one die is passed to each of its duels. */
export function resolve(
  duel: Duel,
  activeDice: readonly number[],
  reactiveDice: readonly number[],
  rulings: Rulings,
): Result<{ active: Verdict; reactive: Verdict }, BadDice> {
  const { active, reactive, threat } = duel;
  const bad = badDice(activeDice, active.burst) ?? badDice(reactiveDice, reactive.burst);
  if (bad) return fail(bad);
  const ours = activeFaces(duel, activeDice, rulings);
  const theirs = threat === null ? reactiveDice.map((die) => read(die, reactive.sv)) : [threatFace(threat, rulings)];
  const opposed = isOpposed(duel);
  return ok({
    active: verdict(active, ours, opposed ? theirs : []),
    reactive: verdict(reactive, theirs, opposed ? ours : []),
  });
}

/** The Wounds that a side causes, once its target has made the Saving Rolls. */
export function woundsCaused({ saves, safeFrom, wounds }: Verdict, dice: readonly number[]): Result<number, BadDice> {
  const bad = badDice(dice, saves);
  return bad ? fail(bad) : ok(wounds + failedSaves(dice, safeFrom - 1));
}
