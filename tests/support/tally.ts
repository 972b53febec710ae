import * as v from 'valibot';
import { check } from '../../machines/kit/check';
import { fail, ok } from '../../machines/kit/result';
import type { RecordKind } from '../../machines/kit/records';
import type { Rules } from '../../machines/kit/rules';

const Event = v.variant('type', [
  v.object({ type: v.literal('start'), rulesVersion: v.number() }),
  v.object({ type: v.literal('add'), amount: v.number() }),
  v.object({ type: v.literal('bank') }),
]);

/** What each match has banked, by the match's key. */
export const PURSE: RecordKind<Record<string, number>> = {
  schema: v.record(v.string(), v.number()),
  effects: {
    fieldsOf: (value) => value,
    links: () => false,
    begin: (record, counted) => ({
      apply: (change) =>
        counted.includes(change) &&
        record('ann')
          .at(change.match!)
          .add((change.effect as any).total),
      valueOf: (id) => record(id).read() as Record<string, number>,
    }),
  },
};

/** The smallest game that uses the whole engine: add to a total, then bank it into the purse `ann`. */
export const tally: Rules<any> = {
  id: 'tally',
  version: 1,
  initial: null,
  records: { purse: PURSE },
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
  needs: () => true,
  effectOf: (state, { type }) =>
    type === 'bank' ? { kind: 'purse', records: ['ann'], step: 'bank', effect: { total: state.total } } : undefined,
};

export const START = { type: 'start', rulesVersion: 1 };
export const add = (amount: number) => ({ type: 'add', amount });
