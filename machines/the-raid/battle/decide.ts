import { at, update } from '../../kit/lists';
import { fail, ok } from '../../kit/result';
import { isEligible, muster, withRecruit } from '../before/crews';
import type { Context } from '../context';
import type { CommandOf, Event } from '../events';
import { FIGHTER_LIMIT } from '../gangs/gang';
import type { Decision, Refusal } from '../refusals';
import { bothDice, rollOffWinner, withDie } from '../roll-off';
import { firstBottleTest, firstWithdrawal, homeSeat } from '../scenario';
import { isSealed } from '../secrets';
import type { StepName } from '../steps';
import { bottleRoll, type BottleRoll } from './bottle-rolls';
import { consequences, datingDue, type Moment } from './consequences';
import { deedsOf } from './deeds';
import {
  afterTest,
  bottleTestsDue,
  deckOf,
  isResultOf,
  isTest,
  missedBottleTestsDue,
  missedTestsDue,
  testsDue,
  withSeat,
  type BottleTest,
} from './end-phase';
import { enemiesOf, is, isOnTable, isSpent, move, STANDING, type Combatant } from './fighters';
import { BOX_WOUNDS, MOST_CARRIERS, WHOLE_BOX, type StashBox } from './stash-boxes';

export function draw(context: Context, command: CommandOf<'draw'>): Decision {
  const { index } = command;
  const fighter = deckOf(context).find((each) => index === undefined || each.index === index);
  if (!fighter) return fail({ code: index === undefined ? 'deck-empty' : 'not-in-deck' });
  return ok({ ...command, index: fighter.index, moves: [move(fighter, { status: 'active' })] });
}

/** The higher D6. A tie goes to whoever didn't have Priority last round, and is rerolled if nobody had it. */
export function priority({ lastPriority }: Context, { rolls, seat }: CommandOf<'priority'>): Decision {
  if (seat !== undefined) return ok({ type: 'priority', seat });
  const winner = rolls && (rollOffWinner(rolls) ?? (lastPriority === null ? undefined : 1 - lastPriority));
  return winner === undefined ? fail({ code: 'roll-off-undecided' }) : ok({ type: 'priority', rolls, seat: winner });
}

/** One die of a roll-off. The die that decides Priority is stored as a `priority` event instead. */
export function rollOffDie(context: Context, command: CommandOf<'roll-off'>, step: StepName): Decision {
  const rolls = bothDice(withDie(context.rollOff, command.seat, command.roll));
  const settled = step === 'priority' && rolls && priority(context, { type: 'priority', rolls });
  return settled && settled.ok ? settled : ok(command);
}

function isEnemy({ fighters }: Context, fighter: Combatant, by: number | null = null): boolean {
  return by === null || enemiesOf(fighters, fighter).some(({ index }) => index === by);
}

/** Why the rules refuse this change to a fighter, if they do. A correction skips these checks. */
function objection(context: Context, { index, change }: CommandOf<'mark'>): Refusal | undefined {
  const { fighters, round, bottled } = context;
  const fighter = at(fighters, index);
  const { seat, broken, wounds } = fighter;
  if (is(fighter, 'absent') && !isEligible(fighter, homeSeat(context))) return { code: 'not-eligible', index };
  if (change.status === 'withdrawn' && is(fighter, 'seriously-injured')) return { code: 'cannot-withdraw', index };
  if (change.status === 'withdrawn' && round < firstWithdrawal(context)) return { code: 'too-early-to-withdraw' };
  if (change.status === 'ran-off' && !broken) return { code: 'not-broken', index };
  if (change.status === 'fled' && !bottled.includes(seat)) return { code: 'not-bottled', index };
  return wounds !== null && (change.woundsLost ?? 0) > wounds ? { code: 'no-wounds-left', index } : undefined;
}

export function mark(context: Moment, command: CommandOf<'mark'>): Decision {
  const { index, change, force } = command;
  const fighter = at(context.fighters, index);
  const asked = { ...fighter, ...change };
  if (!isEnemy(context, fighter, change.takenOutBy)) return fail({ code: 'not-an-enemy' });
  if (change.status === 'deck' && fighter.seat !== homeSeat(context)) return fail({ code: 'not-eligible', index });
  if (!isOnTable(fighter) && isOnTable(asked) && isSpent(asked)) return fail({ code: 'no-toughness-left', index });
  const refusal = force ? undefined : objection(context, command);
  if (refusal) return fail(refusal);
  const moved = move(fighter, change, change.status === 'fled' && isOnTable(fighter) ? 'bottled' : undefined);
  return ok({ ...command, ...consequences(context, { entered: [moved], force }) });
}

export function credit(context: Context, command: CommandOf<'credit'>): Decision {
  const fighter = at(context.fighters, command.index);
  if (!is(fighter, 'out-of-action')) return fail({ code: 'not-out-of-action', index: fighter.index });
  if (!isEnemy(context, fighter, command.by)) return fail({ code: 'not-an-enemy' });
  return ok({ ...command, moves: [move(fighter, { takenOutBy: command.by })] });
}

export function creditDeed(context: Context, command: CommandOf<'deed'>): Decision {
  const deed = deedsOf(context).find(({ id }) => id === command.id);
  if (!deed) return fail({ code: 'not-now' });
  const { by } = command;
  return by === null || deed.candidates.includes(by) ? ok(command) : fail({ code: 'not-eligible', index: by });
}

export function date(context: Moment, command: CommandOf<'date'>): Decision {
  if (!datingDue(context)) return fail({ code: 'not-now' });
  return ok({
    ...command,
    ...consequences(context, { backdated: command.earlier ? context.undated : [] }),
    undated: [],
  });
}

/** Edits a card. Until the crews are chosen, changing Hanger-on re-reads that defender's Starting Crew roll. */
export function edit(context: Moment, command: CommandOf<'edit'>): Decision {
  const fighter = { ...at(context.fighters, command.index), ...command.profile };
  const roll = context.hasCrews || command.profile.hangerOn === undefined ? null : fighter.crewRoll;
  const fighters = context.fighters.with(fighter.index, fighter);
  const entered = roll === null ? [] : [muster(fighter, roll)];
  return ok({ ...command, ...consequences(context, { change: { fighters }, entered, force: true }) });
}

/** Only the defender has a Reinforcements deck, and the reward sheet tells a gang's fighters apart by id. */
export function recruit(context: Moment, command: CommandOf<'recruit'>): Decision {
  const { fighters, hasCrews } = context;
  const gang = fighters.filter(({ seat }) => seat === command.seat);
  if (command.inDeck && (command.seat !== homeSeat(context) || !hasCrews)) return fail({ code: 'no-deck' });
  if (gang.length >= FIGHTER_LIMIT) return fail({ code: 'gang-full', limit: FIGHTER_LIMIT });
  if (gang.some(({ id }) => id === command.fighter.id)) return fail({ code: 'already-listed' });
  return ok({ ...command, ...consequences(context, { change: withRecruit(context, command) }) });
}

/** It overrules the gang's dice, so later corrections leave it alone. */
/** A Bottle test that turns out to have been made too early is taken back. */
export function setRound(context: Moment, command: CommandOf<'set-round'>): Decision {
  const { round } = command;
  const isEarly = ({ age }: BottleRoll): boolean => round - age < firstBottleTest(context);
  const retested = context.bottleRolls.filter(isEarly).map(({ seat }) => seat);
  const bottled = context.bottled.filter((seat) => !retested.includes(seat));
  const bottleRolls = context.bottleRolls.filter((roll) => !isEarly(roll));
  const follows = consequences(context, { change: { round, bottled, bottleRolls } });
  return ok({ ...command, ...follows, ...(retested.length > 0 && { retested }) });
}

export function setBottled(context: Moment, command: CommandOf<'set-bottled'>): Decision {
  const bottled = withSeat(context.bottled, command.seat, command.bottled);
  const bottleRolls = context.bottleRolls.filter(({ seat }) => seat !== command.seat);
  return ok({ ...command, ...consequences(context, { change: { bottled, bottleRolls } }) });
}

/** The Wounds that a box had lost before it left the battlefield. */
function woundsBefore(past: readonly Event[], box: number): number {
  const hits = past.flatMap((event) => (event.type === 'hit-box' && event.box === box ? event.woundsLost : []));
  return hits.findLast((lost) => lost < BOX_WOUNDS) ?? 0;
}

export function hitBox(context: Moment, command: CommandOf<'hit-box'>, past: () => readonly Event[]): Decision {
  const { box, woundsLost = woundsBefore(past(), box), by = null } = command;
  const destroyed = woundsLost >= BOX_WOUNDS;
  if (destroyed && by === null) return fail({ code: 'who-destroyed' });
  const becomes: StashBox = { ...WHOLE_BOX, woundsLost, ...(destroyed && { fate: 'destroyed', by }) };
  const change = { boxes: update(context.boxes, box, () => becomes) };
  return ok({ ...command, woundsLost, becomes, ...consequences(context, { change, force: true }) });
}

/** Scenario, Withdrawing From The Battlefield: the carriers leave with the box. */
export function carry(context: Moment, command: CommandOf<'carry'>): Decision {
  const { fighters, boxes, round } = context;
  const box = at(boxes, command.box);
  const carriers = fighters.filter(({ index }) => command.carriers.includes(index));
  const [first] = carriers;
  if (box.fate !== 'stays') return fail({ code: 'box-gone' });
  if (!first || carriers.length > MOST_CARRIERS || carriers.some(({ seat }) => seat !== first.seat)) {
    return fail({ code: 'one-or-two-carriers' });
  }
  if (!command.force) {
    if (round < firstWithdrawal(context)) return fail({ code: 'too-early-to-withdraw' });
    const unfit = carriers.find((each) => !is(each, ...STANDING) || each.broken);
    if (unfit) return fail({ code: 'cannot-carry', index: unfit.index });
  }
  const becomes: StashBox = { ...box, fate: 'carried', by: first.seat, carriers: carriers.map(({ index }) => index) };
  const change = { boxes: boxes.with(command.box, becomes) };
  const entered = carriers.map((each) => move(each, { status: 'withdrawn' }, 'carried'));
  return ok({ ...command, becomes, ...consequences(context, { change, entered, force: command.force }) });
}

/** A card that is played is no longer a secret, so its name goes into the event, unless it is on another phone. */
export function tacticsCard(
  { hands, surplus }: Context,
  command: CommandOf<'name-card' | 'play-card' | 'return-card'>,
): Decision {
  if (command.type === 'return-card' && surplus[command.seat] === 0) return fail({ code: 'not-now' });
  const held = hands[command.seat]?.[command.card];
  if (held === undefined) return fail({ code: 'no-such-card' });
  if (command.type !== 'play-card') return ok(command);
  const { name = '', salt, ...card } = command;
  if (!isSealed(held)) return ok({ ...card, name: held });
  return ok(salt === undefined ? { ...card, name: '' } : { ...card, name, salt });
}

/** A test that was missed last round comes before this round's. */
function bottleTestOf(context: Context, seat: number): BottleTest | undefined {
  return [...missedBottleTestsDue(context), ...bottleTestsDue(context)].find((each) => each.seat === seat);
}

export function bottle(context: Moment, command: CommandOf<'bottle'>): Decision {
  const { seat } = command;
  const test = bottleTestOf(context, seat);
  if (!test) return fail({ code: 'no-test-due' });
  const rolls = command.rolls.slice(0, test.rolls.length);
  const passed = rolls.some((roll) => roll <= test.passesOn);
  const roll = bottleRoll(context, seat, rolls, passed);
  if (roll.age === 0) return ok({ ...command, rolls, passed });
  const bottleRolls = [...context.bottleRolls.filter((each) => each.seat !== seat), roll];
  const bottled = withSeat(context.bottled, seat, !passed);
  const follows = consequences(context, { change: { bottleRolls, bottled } });
  return ok({ type: 'missed-bottle', seat, rolls, passed, ...follows, bottledSeats: bottled });
}

/** One die of a Bottle test. The last die is stored as a `bottle` event, with the test's result. */
export function bottleDie(context: Moment, command: CommandOf<'bottle-die'>): Decision {
  const { seat, die, roll } = command;
  const test = bottleTestOf(context, seat);
  if (!test || die >= test.rolls.length) return fail({ code: 'no-test-due' });
  const rolls = test.rolls.with(die, roll);
  return rolls.every((each) => each !== null) ? bottle(context, { type: 'bottle', seat, rolls }) : ok(command);
}

function tested({ fighters }: Context, command: CommandOf<'test' | 'missed-test'>, isDue: boolean): Decision {
  const { index, result } = command;
  if (!isDue) return fail({ code: 'owes-no-test', index });
  return ok({
    ...command,
    moves: [afterTest(at(fighters, index), result)],
    ...(result === 'rallies' && { earnsXp: true }),
  });
}

export function fighterTest(context: Context, command: CommandOf<'test'>, step: StepName): Decision {
  if (!isTest(step) || !isResultOf(step, command.result)) return fail({ code: 'not-now' });
  const isDue = testsDue(context, step).some(({ index }) => index === command.index);
  return tested(context, command, isDue);
}

export function missedTest(context: Context, command: CommandOf<'missed-test'>): Decision {
  const isDue = missedTestsDue(context).some(
    ({ index, test }) => index === command.index && isResultOf(test, command.result),
  );
  return tested(context, command, isDue);
}
