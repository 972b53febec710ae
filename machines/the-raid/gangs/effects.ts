// What a match's steps do to its two gangs: first the reward sheet, then each outcome of the Post-Battle Sequence.
import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import type { Change, StepEffect } from '../../kit/records';
import type { Context } from '../context';
import type { Event } from '../events';
import { OutcomeCode, type Outcome } from '../post-battle/asks';
import { isAbout } from '../post-battle/due';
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
  /** By `cardKey`, what the fields that were corrected on a card held when the battle began. */
  cards: v.optional(v.record(v.string(), v.record(v.string(), v.unknown()))),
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
  const cards = edited.map(({ seat, was, edits }) => {
    const fields = Object.entries(was).filter(([field]) => field in edits);
    return [cardKey(seat, was.id), Object.fromEntries(fields)] as const;
  });
  return {
    sheets,
    deltas: edited.flatMap(({ seat, was, edits }) => listDeltas(seat, was, edits)),
    ...(cards.length > 0 && { cards: Object.fromEntries(cards) }),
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
function choiceIn({ code, name, changes, dice }: Outcome, previous: Outcome | undefined): unknown {
  if (code === 'income') return name ?? changes[0]?.by;
  if (code !== 'advanced') return TRADES.includes(code) || code === 'sold-item' ? `${code} ${name}` : undefined;
  return dice || previous?.code === 'ganger' ? 'rolled' : changes.find(({ field }) => field === 'advancements')?.name;
}

/** Rolls that are steps even where they change nothing, as another phone may roll otherwise. */
const ROLLS: readonly Outcome['code'][] = ['succumbs', 'unharmed', 'injury', 'held', 'no-capture', 'doc-saves'];
const CASUALTY: readonly Outcome['step'][] = ['succumbing', 'injuries', 'captives', 'escort'];

type Named = Pick<StepEffect, 'step' | 'follows'>;

/** The step that each outcome is, or undefined for one that is nothing to the gangs. */
function stepsIn(outcomes: readonly Outcome[]): (Named | undefined)[] {
  const repeats = new Map<string, number>();
  const latest = new Map<string, string>();
  return outcomes.map((outcome, place) => {
    const { step: stage, seat, id, code, changes } = outcome;
    if (changes.length === 0 && !ROLLS.includes(code)) return undefined;
    const choice = choiceIn(outcome, outcomes.slice(0, place).findLast(isAbout(outcome)));
    // A casualty's rolls each follow the last, and a skill follows the Advancement that gave it.
    const isSkill = code === 'advanced' && !choice;
    const subject = `${CASUALTY.includes(stage) || stage} ${seat} ${id}`;
    const follows = isSkill || CASUALTY.includes(stage) ? latest.get(subject) : undefined;
    const name = [stage, seat, code === 'succeeds' ? '' : id, isSkill ? follows : choice].join('/');
    const step = `${name}/${repeats.get(name) ?? 0}`;
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    latest.set(subject, step);
    return { step, ...(follows && { follows }) };
  });
}

export function effectOf({ gangs, outcomes }: Context, event: Event): StepEffect | undefined {
  const outcome = 'outcome' in event ? event.outcome : undefined;
  const both = { kind: 'gang', records: gangs.map(({ id }) => id) };
  if (event.type === 'apply') return { ...both, step: 'sheet', effect: sheetEffect(gangs, event.sheets) };
  const named = outcome && stepsIn([...outcomes, outcome]).at(-1);
  return named && { ...both, ...named, effect: outcomeEffect(outcome) };
}
