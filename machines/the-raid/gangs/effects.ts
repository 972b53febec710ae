// What a match's steps do to its two gangs: first the reward sheet, then each outcome of the Post-Battle Sequence.
import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import type { Change, StepEffect } from '../../kit/records';
import type { Context } from '../context';
import type { Event } from '../events';
import { OutcomeCode, type Outcome } from '../post-battle/asks';
import { GangSheet } from '../rewards/sheet';
import { SeatDelta, tally } from './deltas';
import { LISTS, type Fighter } from './fighter';
import type { Roster } from './gang';

/** One step's effect. A seat is a place among the change's records. */
export const GangEffect = v.object({
  sheets: v.optional(v.array(GangSheet)),
  deltas: v.array(SeatDelta),
  /** What an outcome was, the name of its item or injury, and the name of its fighter. */
  code: v.optional(OutcomeCode),
  name: v.optional(Name),
  who: v.optional(Name),
  /** The id of the item that it moves, and what that is worth. */
  copy: v.optional(Name),
  price: v.optional(Whole),
  /** By `cardKey`, the cost that each edited card had when the battle began. */
  costs: v.optional(v.record(v.string(), Whole)),
});
export type GangEffect = v.InferOutput<typeof GangEffect>;

const parsed = new WeakMap<Change, GangEffect | undefined>();

/** Undefined for an effect that is damaged. */
export function effectIn(change: Change): GangEffect | undefined {
  if (!parsed.has(change)) {
    const { success, output } = v.safeParse(GangEffect, change.effect);
    const seats = success ? [(output.sheets?.length ?? 0) - 1, ...output.deltas.map(({ seat }) => seat)] : [];
    parsed.set(change, success && seats.every((seat) => seat < change.records.length) ? output : undefined);
  }
  return parsed.get(change);
}

export const cardKey = (seat: number, id: string): string => `${seat} ${id}`;

/** A list that was edited in the battle gives only what was added and removed, so edits to the saved card stay. */
function listDeltas(seat: number, was: Fighter, edits: Partial<Fighter>): SeatDelta[] {
  return LISTS.flatMap((field) => {
    const [before, after] = [tally(was[field]), tally(edits[field] ?? was[field])];
    return [...new Set([...before.keys(), ...after.keys()])]
      .map((name) => ({ seat, id: was.id, field, name, by: (after.get(name) ?? 0) - (before.get(name) ?? 0) }))
      .filter(({ by }) => by !== 0);
  });
}

function sheetEffect(gangs: readonly Roster[], sheets: GangSheet[]): GangEffect {
  const edited = sheets.flatMap(({ fighters }, seat) =>
    fighters.flatMap(({ id, edits }) => {
      const was = at(gangs, seat).fighters.find((fighter) => fighter.id === id);
      return was && edits ? { seat, was, edits } : [];
    }),
  );
  const costs = edited.flatMap(({ seat, was }) =>
    was.cost === null ? [] : [[cardKey(seat, was.id), was.cost] as const],
  );
  return {
    sheets,
    deltas: edited.flatMap(({ seat, was, edits }) => listDeltas(seat, was, edits)),
    ...(costs.length > 0 && { costs: Object.fromEntries(costs) }),
  };
}

const TRADES: readonly Outcome['code'][] = ['bought', 'equipped', 'stashed'];

function outcomeEffect({ code, name, who, copy, amount, changes }: Outcome): GangEffect {
  const paid = changes.find(({ field }) => field === 'credits' || field === 'cost');
  const price = TRADES.includes(code) ? (amount ?? (paid && Math.abs(paid.by))) : undefined;
  const deltas = changes.filter(({ field }) => field !== 'prices');
  return {
    code,
    deltas,
    ...(name && { name }),
    ...(who && { who }),
    ...(copy && { copy }),
    ...(price !== undefined && { price }),
  };
}

/** What was chosen, where the players could have done several such things. A roll is the same step however it falls. */
function choiceIn({ code, name, changes }: Outcome): unknown {
  if (code === 'income') return name ?? changes[0]?.by;
  if (code === 'advanced') return changes.find(({ field }) => field === 'advancements')?.name;
  return TRADES.includes(code) || code === 'sold-item' ? `${code} ${name}` : undefined;
}

/** Undefined for an outcome that is nothing to the gangs. An injury is always a step, as another phone may roll a worse one. */
function stepOf(outcome: Outcome): string | undefined {
  const { step, seat, id, code, changes } = outcome;
  if (changes.length === 0 && code !== 'injury') return undefined;
  return [step, seat, code === 'succeeds' ? '' : id, choiceIn(outcome)].join('/');
}

export function effectOf({ gangs, outcomes }: Context, event: Event): StepEffect | undefined {
  const both = { kind: 'gang', records: gangs.map(({ id }) => id) };
  if (event.type === 'apply') return { ...both, step: 'sheet', effect: sheetEffect(gangs, event.sheets) };
  const outcome = 'outcome' in event ? event.outcome : undefined;
  const step = outcome && stepOf(outcome);
  if (!step) return undefined;
  const repeats = outcomes.filter((each) => stepOf(each) === step).length;
  return { ...both, step: `${step}/${repeats}`, effect: outcomeEffect(outcome) };
}
