import * as v from 'valibot';
import { at } from '../../machines/kit/lists';
import type { Settle } from '../storage/logs';
import type { Summary } from '../storage/rows';
import type { Match } from './match';

export function summaryOf({ rules, entries, state }: Match, id: string, sample: boolean): Summary {
  const { status, seats } = rules.standing(state);
  return {
    id,
    game: rules.id,
    status,
    sample,
    startedAt: at(entries, 0).at,
    updatedAt: at(entries, entries.length - 1).at,
    seats: [...seats],
    head: entries.length,
    settled: !sample && (rules.settles?.(state) ?? false),
    ...(rules.isPending && { pending: !sample && rules.isPending(state) }),
  };
}

/** What the match, as it stands now, does to its game's records. */
export function settlerOf({ rules, state, key }: Match): Settle {
  return (records) => {
    const readable = records.flatMap((record) => {
      const schema = Object.hasOwn(rules.records, record.kind) && rules.records[record.kind];
      const parsed = schema && v.safeParse(schema, record.value);
      return parsed && parsed.success ? [{ ...record, value: parsed.output }] : [];
    });
    try {
      return rules.settle?.(state, readable, key) ?? [];
    } catch (error) {
      // A fault in the rules must not hold up the log. The records stay as they are, and the next entry tries again.
      console.error(error);
      return [];
    }
  };
}
