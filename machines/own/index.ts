import { check } from '../kit/check';
import type { Rules } from '../kit/rules';
import { decide, merge, take, type Refusal } from './decide';
import type { Definition } from './definition';
import { Event, GAME_ID, RULES_VERSION, type Command } from './events';
import { DEFINITION } from './game';
import type { State } from './machine';
import { standing, view, type View } from './view';

export interface Own {
  state: State;
  command: Command;
  event: Event;
  view: View;
  refusal: Refusal;
}

export const rules: Rules<Own> = {
  id: GAME_ID,
  version: RULES_VERSION,
  records: { definition: DEFINITION },
  initial: null,
  parse: (event) => check(Event, event),
  apply(state, event) {
    const taken = take(state, event);
    return taken.ok ? taken.value : undefined;
  },
  decide,
  merge,
  view,
  standing,
};

/** The shelf is a file of its own in the build, so that no table loads it. */
export async function loadShelf(): Promise<ReadonlyMap<string, Definition>> {
  return (await import('./shelf')).SHELF;
}

// Screens import a game's rules only through this file.
export * from './conflicts';
export * from './decide';
export * from './definition';
export type { Dispute } from './disputes';
export { roundsFor, type TargetQuestion, type VictoryQuestion } from './ending';
export * from './events';
export * from './formula';
export * from './game';
export * from './recipes';
export { mayWrite, playsRound } from './seats';
export * from './sums';
export { counterKey } from './tally';
export type { Expected, Range, Warning } from './warnings';
export * from './view';
