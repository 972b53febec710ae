import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { Board, Box } from './boards/board';
import { Card } from './cards/card';
import { decide, merge, type Refusal } from './decide';
import { seatThatPlayed } from './decks/deck';
import { Event, GAME_ID, RULES_VERSION, type Command } from './events';
import { machine, type State } from './machine';
import { Rulings } from './turn/hp-loss';
import { standing, view, type View } from './view';

export interface TagTeam {
  state: State;
  command: Command;
  event: Event;
  view: View;
  refusal: Refusal;
}

export const rules: Rules<TagTeam> = {
  id: GAME_ID,
  version: RULES_VERSION,
  records: {
    board: { schema: Board },
    boxes: { schema: v.array(Box) },
    card: { schema: Card },
    rulings: { schema: Rulings },
  },
  // A player who brought their team has its cards, and each stays in their library alone until it is revealed.
  needs: ({ context: { boards, decks, brought } }, { kind, value }) =>
    kind === 'card' &&
    v.is(Card, value) &&
    (brought ? seatThatPlayed(decks, value.id) !== undefined : boards.some(({ id }) => id === value.fighter)),
  ...chart(machine, Event),
  decide,
  merge,
  rewrites: (event) => (event.type === 'revise' ? { from: event.step, steps: event.rewritten } : undefined),
  view,
  standing,
};

// Screens import a game's rules only through this file.
export * from './boards/board';
export * from './boards/catalogue';
export * from './boards/editing';
export * from './cards/card';
export * from './cards/card-turn';
export * from './cards/catalogue';
export * from './cards/editing';
export * from './cards/printed/arthurs-legacy';
export * from './cards/printed/schemes';
export * from './cards/side';
export * from './clock';
export * from './conflicts';
export * from './corrections/amended';
export * from './corrections/backdate';
export * from './corrections/correction';
export type { Change } from './corrections/mistakes';
export type { Unreplayed } from './corrections/replay';
export * from './decide';
export * from './decks/deck';
export * from './decks/proposal';
export * from './events';
export * from './fighters/fighter';
export * from './fighters/view';
export type { Owed } from './owed';
export * from './team-building/draft';
export * from './team-building/methods';
export * from './teams';
export * from './turn/actions';
export * from './turn/hp-loss';
export * from './turn/outcome';
export * from './view';
