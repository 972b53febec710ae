import * as v from 'valibot';
import { check } from '../../machines/kit/check';
import { fail, ok } from '../../machines/kit/result';
import type { Rules } from '../../machines/kit/rules';

const Event = v.variant('type', [
  v.object({ type: v.literal('start'), rulesVersion: v.number() }),
  v.object({ type: v.literal('add'), amount: v.number() }),
  v.object({ type: v.literal('bank') }),
]);

/** The smallest game that uses the whole engine: add to a total, then bank it into a record. */
export const tally: Rules<any> = {
  id: 'tally',
  version: 1,
  initial: null,
  records: { purse: v.record(v.string(), v.number()) },
  parse: (event) => check(Event, event),
  apply(state, event) {
    if (event.type === 'start') return state ? undefined : { total: 0, banked: false };
    if (!state || state.banked) return undefined;
    return event.type === 'add' ? { ...state, total: state.total + event.amount } : { ...state, banked: true };
  },
  decide: (state, command) => (state?.banked ? fail({ code: 'banked' }) : ok(command)),
  merge: (last, command: any) =>
    last.type === 'add' && command.run ? { type: 'add', amount: last.amount + command.amount } : undefined,
  view: (state) => state,
  standing: ({ total, banked }) => ({
    status: banked ? 'finished' : 'unfinished',
    seats: [{ playerId: 'guest-1', name: 'Player 1', score: total, rank: banked ? 1 : null, tags: [] }],
  }),
  ledgers: {
    purse: {
      fields: [],
      read: (purse: any) => new Map(Object.entries(purse)),
      write: (purse: any, key, total) => JSON.parse(JSON.stringify({ ...purse, [key]: total })),
    },
  },
  settles: (state) => state.banked,
  settle(state, records, key) {
    const { [key]: _, ...others } = (records[0]?.value ?? {}) as Record<string, number>;
    return [{ kind: 'purse', id: 'ann', value: state.banked ? { ...others, [key]: state.total } : others }];
  },
};

export const START = { type: 'start', rulesVersion: 1 };
export const add = (amount: number) => ({ type: 'add', amount });
