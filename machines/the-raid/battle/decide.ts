import { at, update } from '../../kit/lists';
import { fail, ok } from '../../kit/result';
import { isEligible, muster, recruited } from '../before/crews';
import type { Context } from '../context';
import type { CommandOf } from '../events';
import { FIGHTER_LIMIT } from '../gangs/gang';
import type { Decision, Refusal } from '../refusals';
import { bothDice, rollOffWinner, withDie } from '../roll-off';
import { firstWithdrawal, homeSeat } from '../scenario';
import type { StepName } from '../steps';
import { consequences } from './consequences';
import { afterTest, bottleTestsDue, deckOf, isResultOf, isTest, miscounted, testsDue, withSeat } from './end-phase';
import { enemiesOf, is, isOnTable, isSpent, move, STANDING, type Combatant } from './fighters';
import { BOX_WOUNDS, MOST_CARRIERS, WHOLE_BOX, type StashBox } from './stash-boxes';

export function draw(context: Context, { index }: CommandOf<'draw'>): Decision {
  const fighter = deckOf(context).find((each) => index === undefined || each.index === index);
  if (!fighter) return fail({ code: index === undefined ? 'deck-empty' : 'not-in-deck' });
  return ok({ type: 'draw', index: fighter.index, moves: [move(fighter, { status: 'active' })] });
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

export function mark(context: Context, command: CommandOf<'mark'>): Decision {
  const { index, change, force } = command;
  const fighter = at(context.fighters, index);
  const asked = { ...fighter, ...change };
  if (!isEnemy(context, fighter, change.takenOutBy)) return fail({ code: 'not-an-enemy' });
  if (change.status === 'deck' && fighter.seat !== homeSeat(context)) return fail({ code: 'not-eligible', index });
  if (!isOnTable(fighter) && isOnTable(asked) && isSpent(asked)) return fail({ code: 'no-toughness-left', index });
  const refusal = force ? undefined : objection(context, command);
  if (refusal) return fail(refusal);
  const moved = move(fighter, change, change.status === 'fled' && isOnTable(fighter) ? 'bottled' : undefined);
  return ok({ ...command, ...consequences(context, {}, [moved]) });
}

export function credit(context: Context, command: CommandOf<'credit'>): Decision {
  const fighter = at(context.fighters, command.index);
  if (!is(fighter, 'out-of-action')) return fail({ code: 'not-out-of-action', index: fighter.index });
  if (!isEnemy(context, fighter, command.by)) return fail({ code: 'not-an-enemy' });
  return ok({ ...command, moves: [move(fighter, { takenOutBy: command.by })] });
}

/** Edits a card. Until the crews are chosen, changing Hanger-on re-reads that defender's Starting Crew roll. */
export function edit(context: Context, command: CommandOf<'edit'>): Decision {
  const fighter = { ...at(context.fighters, command.index), ...command.profile };
  const roll = context.hasCrews || command.profile.hangerOn === undefined ? null : fighter.crewRoll;
  const fighters = context.fighters.with(fighter.index, fighter);
  return ok({ ...command, ...consequences(context, { fighters }, roll === null ? [] : [muster(fighter, roll)]) });
}

/** Only the defender has a Reinforcements deck, and the reward sheet tells a gang's fighters apart by id. */
export function recruit(context: Context, command: CommandOf<'recruit'>): Decision {
  const { fighters, hasCrews } = context;
  const gang = fighters.filter(({ seat }) => seat === command.seat);
  if (command.inDeck && (command.seat !== homeSeat(context) || !hasCrews)) return fail({ code: 'no-deck' });
  if (gang.length >= FIGHTER_LIMIT) return fail({ code: 'gang-full', limit: FIGHTER_LIMIT });
  if (gang.some(({ id }) => id === command.fighter.id)) return fail({ code: 'already-listed' });
  return ok({ ...command, ...consequences(context, { fighters: [...fighters, recruited(context, command)] }) });
}

export function setBottled(context: Context, command: CommandOf<'set-bottled'>): Decision {
  const bottled = withSeat(context.bottled, command.seat, command.bottled);
  return ok({ ...command, ...consequences(context, { bottled }) });
}

export function hitBox(context: Context, command: CommandOf<'hit-box'>): Decision {
  const { box, woundsLost, by = null } = command;
  const destroyed = woundsLost >= BOX_WOUNDS;
  if (destroyed && by === null) return fail({ code: 'who-destroyed' });
  const becomes: StashBox = { ...WHOLE_BOX, woundsLost, ...(destroyed && { fate: 'destroyed', by }) };
  return ok({ ...command, becomes, ...consequences(context, { boxes: update(context.boxes, box, () => becomes) }) });
}

/** Scenario, Withdrawing From The Battlefield: the carriers leave with the box. */
export function carry(context: Context, command: CommandOf<'carry'>): Decision {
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
  return ok({
    ...command,
    becomes: { ...box, fate: 'carried', by: first.seat, carriers: carriers.map(({ index }) => index) },
    moves: carriers.map((each) => move(each, { status: 'withdrawn' }, 'carried')),
  });
}

/** A card that is played is no longer a secret, so its name goes into the event. */
export function tacticsCard({ hands }: Context, command: CommandOf<'name-card' | 'play-card'>): Decision {
  const name = hands[command.seat]?.[command.card];
  if (name === undefined) return fail({ code: 'no-such-card' });
  return ok(command.type === 'play-card' ? { ...command, name } : command);
}

export function bottle(context: Context, command: CommandOf<'bottle'>): Decision {
  const test = bottleTestsDue(context).find(({ seat }) => seat === command.seat);
  if (!test) return fail({ code: 'no-test-due' });
  const rolls = command.rolls.slice(0, test.rolls.length);
  return ok({ ...command, rolls, passed: rolls.some((roll) => roll <= test.passesOn) });
}

/** In the Bottle step, a correction that removes a casualty also cancels the failed test that counted them. */
export function withRetests(context: Context, step: StepName, decision: Decision): Decision {
  if (step !== 'bottle' || !decision.ok || !('moves' in decision.value)) return decision;
  const retested = miscounted(context, decision.value.moves ?? []);
  return retested.length > 0 ? ok({ ...decision.value, retested }) : decision;
}

/** One die of a Bottle test. The last die is stored as a `bottle` event, with the test's result. */
export function bottleDie(context: Context, command: CommandOf<'bottle-die'>): Decision {
  const { seat, die, roll } = command;
  const test = bottleTestsDue(context).find((each) => each.seat === seat);
  if (!test || die >= test.rolls.length) return fail({ code: 'no-test-due' });
  const rolls = test.rolls.with(die, roll);
  return rolls.every((each) => each !== null) ? bottle(context, { type: 'bottle', seat, rolls }) : ok(command);
}

export function fighterTest(context: Context, command: CommandOf<'test'>, step: StepName): Decision {
  if (!isTest(step) || !isResultOf(step, command.result)) return fail({ code: 'not-now' });
  const fighter = testsDue(context, step).find(({ index }) => index === command.index);
  if (!fighter) return fail({ code: 'owes-no-test', index: command.index });
  return ok({ ...command, moves: [afterTest(fighter, command.result)] });
}
