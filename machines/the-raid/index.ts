import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { Ledger, Rules } from '../kit/rules';
import type { Contents } from './battle/stash-boxes';
import { Rulings } from './context';
import { decide } from './decide';
import { Event, redact, RULES_VERSION, type Command } from './events';
import { GAME_ID, Gang } from './gangs/gang';
import { sheetIn, withSheet } from './gangs/ledger';
import { settleGangs } from './gangs/settle';
import { machine, type State } from './machine';
import { merge } from './merge';
import type { Refusal } from './refusals';
import { GangSheet } from './rewards/sheet';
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

const gangLedger: Ledger = {
  fields: ['battles', 'marked'],
  read(value) {
    const gang = v.parse(Gang, value);
    return new Map(gang.battles.map(({ key }) => [key, sheetIn(gang, key)] as const).filter(([, sheet]) => sheet));
  },
  write: (value, key, sheet) => withSheet(v.parse(Gang, value), key, v.parse(v.optional(GangSheet), sheet)),
};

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
  lastUsed: ['playerId'],
  ledgers: { gang: gangLedger },
};
