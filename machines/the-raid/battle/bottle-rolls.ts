// A Bottle test keeps its die and whom it counted, so that a corrected casualty gives the result that it should have had.
import * as v from 'valibot';
import { Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import type { Context } from '../context';
import { crewOf, is, isDown, isOnTable, Seat, type Combatant } from './fighters';

const Indexes = v.array(Whole);

/** A gang's latest Bottle test. Fighters go by index. */
export const BottleRoll = v.object({
  seat: Seat,
  /** How many rounds have begun since. */
  age: Whole,
  /** The die that counted. Null for a test that was failed by choice. */
  die: v.nullable(Whole),
  passed: v.boolean(),
  crew: Indexes,
  casualties: Whole,
  /** The casualties, less any who have recovered and gone down anew. */
  counted: Indexes,
  /** Those who were counted, and then corrected. */
  cleared: Indexes,
  /** Those who had fled when a correction made it a pass. */
  fled: Indexes,
});
export type BottleRoll = v.InferOutput<typeof BottleRoll>;

const indexes = (fighters: readonly Combatant[]): number[] => fighters.map(({ index }) => index);

/** The roll for the test that a gang owes: the one that it missed last round, or else this round's. */
export function bottleRoll(context: Context, seat: number, dice: readonly number[], passed: boolean): BottleRoll {
  const crew = crewOf(context.fighters, seat);
  const missed = context.missedBottleTests.find((each) => each.seat === seat);
  const counted = missed?.counted ?? indexes(crew.filter(isDown));
  const die = dice.length > 0 ? Math.min(...dice) : null;
  return {
    seat,
    age: missed ? 1 : 0,
    die,
    passed,
    crew: indexes(crew),
    casualties: counted.length,
    counted,
    cleared: [],
    fled: [],
  };
}

interface Entry {
  readonly before: Context;
  readonly now: Context;
  /** Whether it was entered as a correction. If not, a Seriously Injured fighter may simply have recovered. */
  readonly force: boolean;
  /** Those who turn out to have been down before this round began. */
  readonly backdated: readonly number[];
}

/** The test as it comes out after an entry. A casualty who is entered in the test's own End phase was forgotten. */
export function recounted(roll: BottleRoll, { before, now, force, backdated }: Entry): BottleRoll {
  const gang = now.fighters.filter(({ seat }) => seat === roll.seat);
  const was = ({ index }: Combatant): Pick<Combatant, 'status'> => before.fighters[index] ?? { status: 'absent' };
  const hasRecovered = (each: Combatant): boolean => !force && (is(each, 'pinned') || roll.age > 0);
  const isPlay = (each: Combatant): boolean =>
    is(was(each), 'seriously-injured') && (is(each, 'fled', 'removed') || hasRecovered(each));
  const isCounted = ({ index }: Combatant): boolean => roll.counted.includes(index);
  const isFresh = (each: Combatant): boolean => isDown(each) && !isDown(was(each));
  const wasMissed = ({ index }: Combatant): boolean =>
    backdated.includes(index) &&
    (roll.cleared.includes(index) || (roll.age === 1 && !isDown(before.roundBegan[index] ?? { status: 'absent' })));

  const cleared = indexes(
    gang.filter((each) => isCounted(each) && isDown(was(each)) && !isDown(each) && !isPlay(each)),
  );
  const added = indexes(
    gang.filter((each) => !isCounted(each) && isDown(each) && (roll.age === 0 ? isFresh(each) : wasMissed(each))),
  );
  const downAnew = roll.age === 0 ? [] : indexes(gang.filter(isFresh));
  const crew = roll.age === 0 ? [...new Set([...roll.crew, ...indexes(crewOf(gang, roll.seat))])] : roll.crew;
  const size = crew.filter((index) => !is(at(now.fighters, index), 'absent')).length;
  const casualties = roll.casualties - cleared.length + added.length;
  const isResized = gang.some((each) => is(each, 'absent') !== is(was(each), 'absent'));
  // A gang with no casualty, or with nobody left, wouldn't have tested at all.
  const isGone =
    added.some((index) => !roll.cleared.includes(index)) &&
    !gang.some((each) => isOnTable(each) || is(each, 'deck', 'fled'));
  const passes = casualties === 0 || isGone || (roll.die !== null && roll.die + casualties <= size);
  const passed = isResized || cleared.length + added.length > 0 ? passes : roll.passed;
  return {
    ...roll,
    passed,
    crew,
    casualties,
    counted: [...roll.counted.filter((index) => !cleared.includes(index) && !downAnew.includes(index)), ...added],
    cleared: [...roll.cleared.filter((index) => !added.includes(index)), ...cleared],
    fled: passed && !roll.passed ? indexes(gang.filter((each) => is(each, 'fled'))) : roll.fled,
  };
}
