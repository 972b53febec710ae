import { at } from '../../kit/lists';
import type { Roster } from '../gangs/gang';
import { capturesOn, escapesOn, HOLDS_ON } from './casualties';
import { isLeaderless, successors } from './dealings';
import { asksIn, capturable, isAbout } from './due';
import { POST_BATTLE, type Aftermath, type Ask, type PostStep } from './asks';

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
    case 'salvage':
    case 'captor':
    case 'successor':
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

/** What a saved gang leaves open in a step: a captive whom nobody is known to hold, or a dead Leader's place. */
function asksOfGang(step: PostStep, gang: Roster, seat: number): Ask[] {
  if (step === 'successor') {
    return isLeaderless(gang) && successors(gang).heirs.length > 0 ? [{ kind: step, step, seat, dice: [] }] : [];
  }
  return gang.fighters
    .filter(({ captured, captor, dead }) => step === 'captives' && captured && !captor && !dead)
    .map(({ id, name }) => ({ kind: 'captor', step, seat, id, who: name, dice: [] }));
}

/** The step's open asks, given the gangs as they are saved now. A command can name one by its place here. */
export function openAsks(match: Aftermath, step: PostStep, gangs: readonly Roster[]): Ask[] {
  const isSettled = (ask: Ask): boolean =>
    match.outcomes.filter(isAbout(ask)).some(({ code, skipped }) => code === ask.kind || skipped === ask.kind);
  const ofGangs = gangs.flatMap((gang, seat) => asksOfGang(step, gang, seat));
  return [...asksIn(match, step), ...ofGangs.filter((ask) => !isSettled(ask))];
}

/** The open asks of a step and of all those after it. */
export function asksFrom(match: Aftermath, step: PostStep, gangs: readonly Roster[]): AskView[] {
  return POST_BATTLE.slice(POST_BATTLE.indexOf(step)).flatMap((each) => viewAsks(match, each, gangs));
}

export function viewAsks(match: Aftermath, step: PostStep, gangs: readonly Roster[]): AskView[] {
  return openAsks(match, step, gangs).map((ask) => ({
    ...ask,
    who: ask.who ?? at(match.gangs, ask.seat).name,
    sides: diceFor(match, ask),
    target: targetOf(match, ask),
    names: ask.kind === 'captive' ? capturable(match, ask.seat).map(({ name }) => name) : [],
  }));
}
