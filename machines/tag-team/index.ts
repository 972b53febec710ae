import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { Board, Box } from './boards/board';
import { Card } from './cards/card';
import { decide, merge, type Refusal } from './decide';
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
  needs: ({ context }, { kind, value }) =>
    kind === 'card' && v.is(Card, value) && context.boards.some(({ id }) => id === value.fighter),
  ...chart(machine, Event),
  decide,
  merge,
  view,
  standing,
};
