import * as v from 'valibot';
import { Whole } from '../../kit/events';
import { sameJson } from '../../kit/json';
import { at } from '../../kit/lists';
import { Revision, revisedUnderdog } from '../before/underdog';
import type { Context } from '../context';
import { isRaid } from '../scenario';
import { END_PHASE, type StepName } from '../steps';
import { BottleRoll, recounted } from './bottle-rolls';
import { isInjured } from './deeds';
import {
  bottleTestsDue,
  isTest,
  isWipedOut,
  MissedBottleTest,
  MissedTest,
  missedTestsDue,
  owes,
  testsDue,
  withSeat,
  type Test,
} from './end-phase';
import {
  bringBack,
  crewOf,
  is,
  isDown,
  isOnTable,
  move,
  Move,
  Seat,
  tookPart,
  withMoves,
  type Combatant,
} from './fighters';
import { StashBox } from './stash-boxes';

/** All that follows from an entry, as its event stores it. A list that is given replaces the whole of the last. */
export const Consequences = v.object({
  moves: v.optional(v.array(Move)),
  /** Where one has lost a carrier. */
  boxes: v.optional(v.array(StashBox)),
  /** The defender turns out not to have been Wiped Out, so this isn't the extra round. */
  wipeOutLifted: v.optional(v.boolean()),
  /** The defender turns out to have been Wiped Out last round, so this is the extra round. */
  wipedOutEarlier: v.optional(v.boolean()),
  /** The seats whose latest Bottle test is taken back. */
  retested: v.optional(v.array(Seat)),
  bottleRolls: v.optional(v.array(BottleRoll)),
  bottledSeats: v.optional(v.array(Seat)),
  undated: v.optional(v.array(Whole)),
  /** A test has become due in a step of this End phase that play has passed. */
  reopens: v.optional(v.boolean()),
  missedBottleTests: v.optional(v.array(MissedBottleTest)),
  missedTests: v.optional(v.array(MissedTest)),
  revision: v.optional(Revision),
});
export type Consequences = v.InferOutput<typeof Consequences>;

/** The context, with the step that play is at. */
export interface Moment extends Context {
  readonly step: StepName;
}

/** What an entry itself says. */
interface Entry {
  readonly change?: Partial<Context>;
  readonly entered?: readonly Move[];
  /** It is a correction, and not something that has just happened. */
  readonly force?: boolean | undefined;
  /** These fighters already stood as they do now when the last round ended. */
  readonly backdated?: readonly number[];
}

/** Removes the carriers who are back on the table. If none is left, the box is back on the table too. */
function withoutCarriers(box: StashBox, returned: readonly number[]): StashBox {
  const carriers = box.carriers.filter((index) => !returned.includes(index));
  if (carriers.length === box.carriers.length) return box;
  return carriers.length > 0 ? { ...box, carriers } : { ...box, fate: 'stays', by: null, carriers };
}

function isCarrier({ boxes }: Context, { index }: Combatant): boolean {
  return boxes.some(({ carriers }) => carriers.includes(index));
}

/** Whether the defender was Wiped Out last round, given that these fighters then stood as they do now. */
function wasWipedOut(now: Context, backdated: readonly number[]): boolean {
  const { fighters, roundBegan, defender } = now;
  const then = fighters.map((each): Combatant => {
    const began = roundBegan[each.index] ?? { ...each, status: 'active' };
    // Whoever began it Seriously Injured, and has only been entered again, went Out of Action later.
    const fellLater = is(began, 'seriously-injured') && !isInjured(each);
    return backdated.includes(each.index) && !fellLater ? each : began;
  });
  return (
    isRaid(now) &&
    fighters.some(({ index, seat }) => seat === defender && backdated.includes(index)) &&
    isWipedOut(now, defender) &&
    isWipedOut({ ...now, fighters: then }, defender)
  );
}

/**
 * Those whose fall may belong to the last round: it was entered as a correction, or before anyone could act, or they
 * were down when this round began and have only been entered again.
 */
function undatedAfter(before: Moment, now: Context, force: boolean): number[] {
  const isLost = (each: Combatant): boolean => isDown(each) || is(each, 'fled', 'absent') || each.broken;
  const isUndated = (each: Combatant): boolean => {
    const [was, began] = [before.fighters[each.index], before.roundBegan[each.index]];
    if (!was || !began || !isLost(each)) return false;
    if (was.status === each.status && was.broken === each.broken) return before.undated.includes(each.index);
    const isAgain = (isDown(began) && !isDown(was) && isDown(each)) || (is(began, 'fled') && is(each, 'fled'));
    return force || before.step === 'priority' || isAgain;
  };
  return before.round > 1 ? now.fighters.filter(isUndated).map(({ index }) => index) : [];
}

/** The tests that are due in the steps of this End phase that play has passed. */
function testsPassed(context: Context, step: StepName): string[] {
  const place = END_PHASE.findIndex((each) => each === step);
  return END_PHASE.slice(0, Math.max(0, place)).flatMap((each) => {
    if (each === 'bottle') return bottleTestsDue(context).map(({ seat }) => `${each} ${seat}`);
    return isTest(each) ? testsDue(context, each).map(({ index }) => `${each} ${index}`) : [];
  });
}

/** Whether an entry puts back on the table a fighter who was wrongly off it when the last round ended. */
function isBack(before: Context, { index }: Combatant): boolean {
  const [was, began] = [before.fighters[index], before.roundBegan[index]];
  return !!was && !!began && tookPart(began) && !isOnTable(was) && !isOnTable(began) && !is(began, 'removed');
}

/** The Bottle tests that the last End phase owed as it should have been entered, and didn't owe as it was. */
function missedBottleTestsAfter(before: Context, now: Context, backdated: readonly number[]): MissedBottleTest[] {
  // Those who left with a Wiped Out gang were still there for its test.
  const entered = before.roundBegan.map((each) => (is(each, 'removed') ? { ...each, ...bringBack(each) } : each));
  const isCounted = ({ index }: Combatant): boolean =>
    before.missedBottleTests.some(({ counted }) => counted.includes(index));
  const corrected = now.fighters.map((each) => {
    const isCorrected = backdated.includes(each.index) || isCounted(each) || isBack(before, each);
    return isCorrected ? each : (entered[each.index] ?? each);
  });
  const tested = now.bottleRolls.filter(({ age }) => age <= 1);
  const owing = (fighters: readonly Combatant[], { round }: Context): number[] =>
    bottleTestsDue({ ...now, round: round - 1, fighters, tested }).map(({ seat }) => seat);
  const isOpen = (seat: number): boolean => before.missedBottleTests.some((each) => each.seat === seat);
  const isTouched = (seat: number): boolean =>
    now.round !== before.round ||
    now.fighters.some(
      (each) => each.seat === seat && (backdated.includes(each.index) || (isBack(before, each) && isOnTable(each))),
    );
  return owing(corrected, now)
    .filter((seat) => isOpen(seat) || (isTouched(seat) && !owing(entered, before).includes(seat)))
    .map((seat) => ({
      seat,
      counted: crewOf(corrected, seat)
        .filter(isDown)
        .map(({ index }) => index),
    }));
}

/**
 * Adds the last End phase's tests for those who were wrongly off the table then, who turn out to have been Seriously
 * Injured or Broken already, or whose gang had bottled after all.
 */
function missedAfter(before: Context, now: Context, backdated: readonly number[]): MissedTest[] {
  const isBottledLate = (seat: number): boolean =>
    !before.bottled.includes(seat) && now.bottleRolls.some((roll) => roll.seat === seat && roll.age > 0);
  const isBottledSince = (seat: number): boolean =>
    now.bottleRolls.some((roll) => roll.seat === seat && roll.age === 0);
  const added = now.fighters.flatMap((each) => {
    const { index, seat } = each;
    const began = before.roundBegan[index];
    if (!began || !tookPart(began) || now.round < 2) return [];
    const isMissed = (test: Test): boolean => {
      if (test === 'fleeing') return (isBack(before, each) || isBottledLate(seat)) && !isBottledSince(seat);
      return isBack(before, each) || (backdated.includes(index) && !owes(now, began, test, []));
    };
    return MissedTest.entries.test.options
      .filter(isMissed)
      .filter((test) => owes(now, each, test, now.lastTestResults))
      .map((test) => ({ index, test }));
  });
  const kept = missedTestsDue(now).filter((each) => !added.some((other) => sameJson(each, other)));
  return [...kept, ...added];
}

/** Works out everything else that an entry changes, so that a correction takes a cause's consequences away with it. */
export function consequences(
  before: Moment,
  { change, entered = [], force = false, backdated = [] }: Entry,
): Consequences & { moves: Move[] } {
  const moves: Move[] = [];
  let now: Context = { ...before, ...change };
  function follow(more: readonly Move[]): void {
    moves.push(...more);
    now = { ...now, fighters: withMoves(now.fighters, more) };
  }
  const moveAll = (test: (fighter: Combatant) => boolean, to: (fighter: Combatant) => Move): void =>
    follow(now.fighters.filter(test).map(to));

  follow(entered);
  // Editing a card can take Toughness to 0 or back above it. Before the battle, no enemy gets the credit.
  const blame = now.round === 0 ? { takenOutBy: null } : {};
  follow(
    now.fighters.map((each) => move(each, blame)).filter(({ index, status }) => status !== now.fighters[index]?.status),
  );
  const undated = undatedAfter(before, now, force);

  const returned = entered.filter((each) => !is(each, 'withdrawn')).map(({ index }) => index);
  const boxes = now.boxes.map((box) => withoutCarriers(box, returned));
  const lostCarrier = boxes.some((box, index) => box !== now.boxes[index]);
  moveAll((each) => is(each, 'withdrawn') && isCarrier(before, each) && !isCarrier(now, each), bringBack);

  const bottleRolls = now.bottleRolls.map((roll) => recounted(roll, { before, now, force, backdated }));
  const overturned = bottleRolls.filter(({ passed }, place) => passed !== now.bottleRolls[place]?.passed);
  for (const { seat, passed, fled } of overturned) {
    now = { ...now, bottled: withSeat(now.bottled, seat, !passed) };
    moveAll(
      (each) => !passed && fled.includes(each.index) && isOnTable(each),
      (each) => move(each, { status: 'fled' }, 'bottled'),
    );
  }
  const isUnbottled = ({ seat }: Combatant): boolean => before.bottled.includes(seat) && !now.bottled.includes(seat);
  moveAll((each) => is(each, 'fled') && isUnbottled(each), bringBack);

  const wipeOutLifted = now.extraRound && !isWipedOut(now, now.defender);
  if (wipeOutLifted) moveAll(({ displaced }) => displaced?.cause === 'wiped-out', bringBack);
  const wipedOutEarlier = !now.extraRound && wasWipedOut(now, backdated);
  moveAll(
    (each) => wipedOutEarlier && each.seat === now.defender && isOnTable(each),
    (each) => move(each, { status: 'removed' }, 'wiped-out'),
  );

  const revised = revisedUnderdog(before, now);
  follow(revised?.moves ?? []);

  const absent = now.fighters.filter((each) => !tookPart(each)).map(({ index }) => index);
  moveAll(
    ({ takenOutBy }) => takenOutBy !== null && absent.includes(takenOutBy),
    (each) => ({ ...move(each, { takenOutBy: null }), creditDue: true }),
  );

  const skipped = testsPassed(before, before.step);
  const reopens = testsPassed(now, before.step).some((test) => !skipped.includes(test));
  const missedBottleTests = missedBottleTestsAfter(before, { ...now, bottleRolls }, backdated);
  const missedTests = missedAfter(before, now, backdated);
  return {
    moves,
    ...(lostCarrier && { boxes }),
    ...(wipeOutLifted && { wipeOutLifted }),
    ...(wipedOutEarlier && { wipedOutEarlier }),
    ...(!sameJson(bottleRolls, before.bottleRolls) && { bottleRolls }),
    ...(overturned.length > 0 && { bottledSeats: [...now.bottled] }),
    ...(!sameJson(undated, before.undated) && { undated }),
    ...(reopens && { reopens }),
    ...(!sameJson(missedBottleTests, before.missedBottleTests) && { missedBottleTests }),
    ...(!sameJson(missedTests, before.missedTests) && { missedTests }),
    ...(revised && { revision: revised.revision }),
  };
}

/** "Were they already down when the last round ended?", and what hangs on the answer. */
export interface Dating {
  readonly fighters: readonly number[];
  readonly decides: 'extra-round' | 'bottle-test' | 'missed-test';
}

/** The question is asked only where its answer changes something. */
export function datingDue(moment: Moment): Dating | null {
  const { undated } = moment;
  if (undated.length === 0) return null;
  const {
    wipedOutEarlier,
    bottledSeats,
    missedBottleTests = [],
    missedTests = [],
  } = consequences(moment, { backdated: undated });
  const ofGangs = (seats: readonly number[]): number[] =>
    undated.filter((index) => seats.includes(at(moment.fighters, index).seat));
  if (wipedOutEarlier) return { fighters: ofGangs([moment.defender]), decides: 'extra-round' };
  if (bottledSeats)
    return { fighters: ofGangs(bottledSeats.filter((seat) => !moment.bottled.includes(seat))), decides: 'bottle-test' };
  const isNew = (test: MissedTest): boolean => !moment.missedTests.some((each) => sameJson(each, test));
  const owing = [
    ...ofGangs(missedBottleTests.map(({ seat }) => seat)),
    ...missedTests.filter(isNew).map(({ index }) => index),
  ];
  const fighters = undated.filter((index) => owing.includes(index));
  return fighters.length > 0 ? { fighters, decides: 'missed-test' } : null;
}
