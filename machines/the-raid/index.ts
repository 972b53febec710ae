import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { Ledger, Rules } from '../kit/rules';
import { Rulings, type Context } from './context';
import { decide } from './decide';
import { Event, redact, RULES_VERSION, type Command } from './events';
import { GAME_ID, Gang } from './gangs/gang';
import { sheetIn, withSheet } from './gangs/ledger';
import { settleGangs } from './gangs/settle';
import { machine, type State } from './machine';
import { merge } from './merge';
import { sheetsOf } from './post-battle/due';
import type { Refusal } from './refusals';
import { GangSheet } from './rewards/sheet';
import { dueAfterResult, standing, view, type View } from './view';

export interface TheRaid {
  state: State;
  command: Command;
  event: Event;
  view: View;
  secret: Pick<Context, 'manifest' | 'hands'>;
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
  secret: ({ context: { manifest, hands } }) => ({ manifest, hands }),
  needs: ({ context }, { kind, id }) => kind === 'gang' && context.gangs.some((gang) => gang.id === id),
  isPending: (state) => dueAfterResult(state) !== undefined,
  settles: ({ context }) => context.sheets !== null,
  settle({ context }, records, key) {
    const gangs = records.flatMap(({ kind, value }) =>
      kind === 'gang' && v.is(Gang, value) ? v.parse(Gang, value) : [],
    );
    return settleGangs(sheetsOf(context), gangs, key).map((value) => ({ kind: 'gang', id: value.id, value }));
  },
  lastUsed: ['playerId'],
  ledgers: { gang: gangLedger },
};
