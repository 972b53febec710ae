import { invalid } from '../kit/decide';
import { at } from '../kit/lists';
import { fail, ok } from '../kit/result';
import type { Context } from './context';
import { isEligible } from './crews';
import { bottleTestsDue, deckOf, FIRST_WITHDRAWAL } from './end-phase';
import type { CommandOf } from './events';
import { is, move, STANDING, tookPart } from './fighters';
import { FIGHTER_LIMIT } from './gang';
import type { Decision, Refusal } from './refusals';
import { BOX_WOUNDS, WHOLE_BOX } from './stash-boxes';

export function draw(context: Context, { index }: CommandOf<'draw'>): Decision {
  const fighter = deckOf(context).find((each) => index === undefined || each.index === index);
  if (!fighter) return fail({ code: index === undefined ? 'deck-empty' : 'not-in-deck' });
  return ok({ type: 'draw', index: fighter.index, moves: [move(fighter, { status: 'active' })] });
}

/** The higher D6. A tie goes to whoever didn't have Priority last round, and is rerolled if nobody had it. */
export function priority({ lastPriority }: Context, { rolls, seat }: CommandOf<'priority'>): Decision {
  if (seat !== undefined) return ok({ type: 'priority', seat });
  if (rolls && rolls[0] !== rolls[1]) return ok({ type: 'priority', rolls, seat: rolls[0] > rolls[1] ? 0 : 1 });
  return rolls && lastPriority !== null
    ? ok({ type: 'priority', rolls, seat: 1 - lastPriority })
    : fail({ code: 'roll-again' });
}

function objection(context: Context, { index, change }: CommandOf<'mark'>): Refusal | undefined {
  const { fighters, round, bottled, defender } = context;
  const fighter = at(fighters, index);
  const { seat, broken, wounds } = fighter;
  if (is(fighter, 'absent') && !isEligible(fighter, defender)) return { code: 'not-eligible', index };
  if (change.status === 'withdrawn' && round < FIRST_WITHDRAWAL) return { code: 'too-early-to-withdraw' };
  if (change.status === 'ran-off' && !broken) return { code: 'not-broken', index };
  if (change.status === 'fled' && !bottled.includes(seat)) return { code: 'not-bottled', index };
  return wounds !== null && (change.woundsLost ?? 0) > wounds ? { code: 'no-wounds-left', index } : undefined;
}

export function mark(context: Context, command: CommandOf<'mark'>): Decision {
  const fighter = at(context.fighters, command.index);
  const { takenOutBy, status } = command.change;
  const enemies = context.fighters.filter((each) => each.seat !== fighter.seat && tookPart(each));
  if (typeof takenOutBy === 'number' && !enemies.some(({ index }) => index === takenOutBy)) {
    return fail({ code: 'not-an-enemy' });
  }
  if (status === 'deck' && fighter.seat !== context.defender)
    return fail({ code: 'not-eligible', index: fighter.index });
  const refusal = command.force ? undefined : objection(context, command);
  return refusal ? fail(refusal) : ok({ ...command, moves: [move(fighter, command.change)] });
}

/** Only the defender has a Reinforcements deck, and the reward sheet tells a gang's fighters apart by id. */
export function recruit({ fighters, defender }: Context, command: CommandOf<'recruit'>): Decision {
  const gang = fighters.filter(({ seat }) => seat === command.seat);
  if (command.inDeck && command.seat !== defender) return invalid('Only the defender has Reinforcements');
  if (gang.length >= FIGHTER_LIMIT) return invalid(`A gang has at most ${FIGHTER_LIMIT} fighters`);
  return gang.some(({ id }) => id === command.fighter.id) ? invalid('That fighter is already listed') : ok(command);
}

export function hitBox(command: CommandOf<'hit-box'>): Decision {
  const { woundsLost, by } = command;
  if (woundsLost < BOX_WOUNDS) return ok({ ...command, becomes: { ...WHOLE_BOX, woundsLost } });
  if (by === undefined) return fail({ code: 'who-destroyed' });
  return ok({ ...command, becomes: { woundsLost, fate: 'destroyed', by, carriers: [] } });
}

/** Scenario, Withdrawing From The Battlefield: the carriers leave with the box. */
export function carry({ fighters, boxes, round }: Context, command: CommandOf<'carry'>): Decision {
  const box = at(boxes, command.box);
  const carriers = fighters.filter(({ index }) => command.carriers.includes(index));
  const [first] = carriers;
  if (box.fate !== 'stays') return fail({ code: 'box-gone' });
  if (!first || carriers.length > 2 || carriers.some(({ seat }) => seat !== first.seat)) {
    return fail({ code: 'one-or-two-carriers' });
  }
  if (!command.force) {
    if (round < FIRST_WITHDRAWAL) return fail({ code: 'too-early-to-withdraw' });
    const unfit = carriers.find((each) => !is(each, ...STANDING));
    if (unfit) return fail({ code: 'cannot-carry', index: unfit.index });
  }
  return ok({
    ...command,
    becomes: { ...box, fate: 'carried', by: first.seat, carriers: carriers.map(({ index }) => index) },
    moves: carriers.map((each) => move(each, { status: 'withdrawn' })),
  });
}

export function bottle(context: Context, command: CommandOf<'bottle'>): Decision {
  const test = bottleTestsDue(context).find(({ seat }) => seat === command.seat);
  if (!test) return fail({ code: 'no-test-due' });
  const rolls = command.rolls.slice(0, test.dice);
  return ok({ ...command, rolls, passed: rolls.some((roll) => roll <= test.passesOn) });
}
