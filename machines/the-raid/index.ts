import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import type { Contents } from './battle/stash-boxes';
import { Rulings } from './context';
import { decide } from './decide';
import { Event, redact, RULES_VERSION, type Command } from './events';
import { GAME_ID, Gang } from './gangs/gang';
import { settleGangs } from './gangs/settle';
import { machine, type State } from './machine';
import { merge } from './merge';
import type { Refusal } from './refusals';
import { dueAfterResult, standing, view, type View } from './view';

export interface TheRaid {
  state: State;
  command: Command;
  event: Event;
  view: View;
  /** The manifest. */
  secret: readonly Contents[] | null;
  refusal: Refusal;
}

export { sheetIn, withSheet } from './gangs/ledger';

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
  isPending: (state) => dueAfterResult(state) !== undefined,
  settles: ({ context }) => context.sheets !== null,
  settle({ context }, records, key) {
    const gangs = records.flatMap(({ kind, value }) => (kind === 'gang' && v.is(Gang, value) ? [value] : []));
    return settleGangs(context.sheets ?? [], gangs, key).map((value) => ({ kind: 'gang', id: value.id, value }));
  },
};
