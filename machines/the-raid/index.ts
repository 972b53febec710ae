import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { decide } from './decide';
import { Event, redact, RULES_VERSION, type Command } from './events';
import { GAME_ID, Gang } from './gang';
import { machine, type State } from './machine';
import { merge } from './merge';
import type { Refusal } from './refusals';
import { Rulings } from './rulings';
import { settleGangs } from './settle';
import type { Contents } from './stash-boxes';
import { standing, view, type View } from './view';

export interface TheRaid {
  state: State;
  command: Command;
  event: Event;
  view: View;
  /** The manifest. */
  secret: readonly Contents[] | null;
  refusal: Refusal;
}

export const rules: Rules<TheRaid> = {
  id: GAME_ID,
  version: RULES_VERSION,
  records: { gang: Gang, rulings: Rulings },
  ...chart(machine, Event),
  decide,
  merge,
  view,
  standing,
  redact,
  secret: ({ context }) => context.manifest,
  needs: ({ context }, { kind, id }) => kind === 'gang' && context.gangs.some((gang) => gang.id === id),
  isPending: (state) =>
    state.matches({ result: 'sealed' })
      ? state.context.boxes.length > 0
      : state.context.campaign && state.matches({ result: 'rewards' }),
  settles: ({ context }) => context.sheets !== null,
  settle: ({ context }, records, key) => settleGangs(context.sheets ?? [], records, key),
};
