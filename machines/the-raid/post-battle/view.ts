import { at } from '../../kit/lists';
import { capturesOn, escapesOn, HOLDS_ON } from './casualties';
import { asksIn, capturable } from './due';
import type { Aftermath, Ask, PostStep } from './asks';

export interface AskView extends Ask {
  /** How many sides each die has. A choice has no dice. */
  readonly sides: readonly number[];
  /** The least roll that succeeds, where the roll is a test. */
  readonly target: number | undefined;
  /** Whom each face of a captor's die would take. */
  readonly names: readonly string[];
}

/** How many sides each of an ask's dice has. A choice has no dice. */
export function diceFor(match: Aftermath, { kind, seat }: Ask): number[] {
  switch (kind) {
    case 'escort':
    case 'pay':
    case 'pick':
    case 'skill':
      return [];
    case 'lesson':
    case 'multiple':
      return [3];
    case 'captive':
      return [capturable(match, seat).length];
    case 'doc-injury':
      return match.rulings.injuryTable === '2018' ? [6] : [6, 6];
    case 'succumb':
    case 'old-wound':
    case 'escape':
    case 'doc':
    case 'sale':
      return [6];
    default:
      return [6, 6];
  }
}

function targetOf(match: Aftermath, ask: Ask): number | undefined {
  if (ask.kind === 'escape') return escapesOn(match, ask);
  if (ask.kind === 'capture') return capturesOn(match, ask.seat);
  return ask.kind === 'succumb' ? HOLDS_ON : undefined;
}

/** The step's open asks. A command names one by its place here. */
export function viewAsks(match: Aftermath, step: PostStep): AskView[] {
  return asksIn(match, step).map((ask) => ({
    ...ask,
    who: ask.who ?? at(match.gangs, ask.seat).name,
    sides: diceFor(match, ask),
    target: targetOf(match, ask),
    names: ask.kind === 'captive' ? capturable(match, ask.seat).map(({ name }) => name) : [],
  }));
}
