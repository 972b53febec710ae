// What a match's steps do to its two gangs: first the reward sheet, then each outcome of the Post-Battle Sequence.
import * as v from 'valibot';
import { Name, Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import type { Change, StepEffect } from '../../kit/records';
import { Turf } from '../campaigns/turf';
import type { Context } from '../context';
import type { Event } from '../events';
import { CASUALTY_STEPS, OutcomeCode, type NotedOutcome, type Outcome } from '../post-battle/asks';
import { isAbout } from '../post-battle/due';
import { GangSheet } from '../rewards/sheet';
import { SeatDelta, tally } from './deltas';
import { Fighter, LISTS } from './fighter';
import type { Roster } from './gang';

/** One step's effect. A seat is a place among the change's records. */
export const GangEffect = v.object({
  sheets: v.optional(v.array(GangSheet)),
  /** With the sheets, the Turf that the battle was for, and whether that was chosen after the battle. */
  stake: v.optional(Turf),
  isStakeCorrected: v.optional(v.boolean()),
  deltas: v.array(SeatDelta),
  /** A fighter who is hired, and the seat of their gang. */
  hired: v.optional(v.object({ seat: SeatDelta.entries.seat, fighter: Fighter })),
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
    const seats = success
      ? [(output.sheets?.length ?? 0) - 1, output.hired?.seat ?? 0, ...output.deltas.map(({ seat }) => seat)]
      : [];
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

function outcomeEffect({ code, seat, name, who, copy, amount, recruit, changes }: Outcome): GangEffect {
  const paid = changes.find(({ field }) => field === 'credits' || field === 'cost');
  const price = TRADES.includes(code) ? (amount ?? (paid && Math.abs(paid.by))) : undefined;
  const deltas = changes.filter(({ field }) => field !== 'prices');
  return {
    code,
    deltas,
    ...(name && { name }),
    ...(who && { who }),
    ...(copy && { copy }),
    ...(recruit && { hired: { seat, fighter: recruit } }),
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
const ROLLS: readonly Outcome['code'][] = [
  'succumbs',
  'unharmed',
  'injury',
  'held',
  'nearly-escapes',
  'no-capture',
  'doc-saves',
];

const isCasualty = ({ step }: Outcome): boolean => CASUALTY_STEPS.includes(step);

/** The step that an outcome is, after those that stand. Undefined for one that is nothing to the gangs. */
export function recordedAs(outcome: Outcome, earlier: readonly NotedOutcome[]): NotedOutcome['recorded'] {
  const { step: stage, seat, id, code, changes } = outcome;
  if (changes.length === 0 && !outcome.recruit && !ROLLS.includes(code)) return undefined;
  const own = earlier.filter(isAbout(outcome));
  const choice = choiceIn(outcome, own.at(-1));
  // A casualty's rolls each follow the last, and a skill follows the Advancement that gave it.
  const isSkill = code === 'advanced' && !choice;
  const isCause = (each: Outcome): boolean => (isSkill ? each.step === stage : isCasualty(outcome) && isCasualty(each));
  const follows = own.findLast((each) => each.recorded && isCause(each))?.recorded?.step;
  const name = [stage, seat, code === 'succeeds' ? '' : id, isSkill ? follows : choice].join('/');
  let repeat = 0;
  while (earlier.some(({ recorded }) => recorded?.step === `${name}/${repeat}`)) repeat++;
  return { step: `${name}/${repeat}`, ...(follows && { follows }) };
}

const SHEET = 'sheet';

export function effectOf({ gangs, outcomes, stake, isStakeCorrected }: Context, event: Event): StepEffect | undefined {
  const outcome = 'outcome' in event ? event.outcome : undefined;
  const both = { kind: 'gang', records: gangs.map(({ id }) => id) };
  if (event.type === 'apply')
    return {
      ...both,
      step: SHEET,
      effect: {
        ...sheetEffect(gangs, event.sheets),
        ...(stake && { stake }),
        ...(isStakeCorrected && { isStakeCorrected }),
      },
    };
  const named = outcome && recordedAs(outcome, outcomes);
  return named && { ...both, ...named, effect: outcomeEffect(outcome) };
}

/** The steps whose effects a correction takes back. */
export function stepsWithdrawn({ outcomes }: Context, event: Event): string[] {
  const stepsOf = (going: readonly NotedOutcome[]): string[] => going.flatMap(({ recorded }) => recorded?.step ?? []);
  if (event.type === 'reopen-sheet') return [SHEET, ...stepsOf(outcomes)];
  return event.type === 'go-back' ? stepsOf(outcomes.filter(({ number }) => event.outcomes.includes(number))) : [];
}
