import { at } from '../kit/lists';
import { fail, ok } from '../kit/result';
import type { Context } from './context';
import { bottleTestsDue, deckOf, FIRST_WITHDRAWAL } from './end-phase';
import type { CommandOf } from './events';
import { is, move, STANDING } from './fighters';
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

function objection({ fighters, round, bottled }: Context, { index, change }: CommandOf<'mark'>): Refusal | undefined {
  const { seat, broken, wounds } = at(fighters, index);
  if (change.status === 'withdrawn' && round < FIRST_WITHDRAWAL) return { code: 'too-early-to-withdraw' };
  if (change.status === 'ran-off' && !broken) return { code: 'not-broken', index };
  if (change.status === 'fled' && !bottled.includes(seat)) return { code: 'not-bottled', index };
  return wounds !== null && (change.woundsLost ?? 0) > wounds ? { code: 'no-wounds-left', index } : undefined;
}

export function mark(context: Context, command: CommandOf<'mark'>): Decision {
  const fighter = at(context.fighters, command.index);
  const { takenOutBy, status } = command.change;
  if (typeof takenOutBy === 'number' && context.fighters[takenOutBy]?.seat !== 1 - fighter.seat) {
    return fail({ code: 'not-an-enemy' });
  }
  if (status === 'deck' && fighter.seat !== context.defender)
    return fail({ code: 'not-eligible', index: fighter.index });
  const refusal = command.force ? undefined : objection(context, command);
  return refusal ? fail(refusal) : ok({ ...command, moves: [move(fighter, command.change)] });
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
