import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { Board, Box } from './boards/board';
import { Card } from './cards/card';
import { decide, merge, type Refusal } from './decide';
import { seatThatPlayed } from './decks/deck';
import { Event, GAME_ID, RULES_VERSION, type Command } from './events';
import { machine, type Context, type State } from './machine';
import { Rulings } from './turn/hp-loss';
import { standing, view, type View } from './view';

export interface TagTeam {
  state: State;
  command: Command;
  event: Event;
  view: View;
  refusal: Refusal;
}

/**
 * Whether the other phones get one of the players' own cards. Until it is revealed, it stays in the library of a player
 * who brought their team, or who has just built it to name it.
 */
function isShared({ boards, decks, brought, clock }: Context, { id, fighter, builtAt }: Card): boolean {
  const isSecret = brought === true || (builtAt?.round === clock.round && builtAt.turn === clock.turn);
  return isSecret ? seatThatPlayed(decks, id) !== undefined : boards.some((board) => board.id === fighter);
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
  needs: ({ context }, { kind, value }) => kind === 'card' && v.is(Card, value) && isShared(context, value),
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
