import { check } from '../../machines/kit/check';
import type { StepEffect } from '../../machines/kit/records';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Rules, GameTypes } from '../../machines/kit/rules';
import type { Draft, Stamp } from '../records/history';
import { Entry } from '../storage/rows';
import { flawWords } from './flaw-words';

/** One undoable step, and the state it led to. Steps link backwards, so no tap copies the past. */
export interface Step<G extends GameTypes = GameTypes> {
  /** The id of the entry that took it. */
  readonly id: string;
  readonly event: G['event'];
  readonly state: G['state'];
  readonly at: number;
  /** The seat whose phone took it, in a match on several phones. */
  readonly by: number | undefined;
  /** What it does to the game's records. */
  readonly effect: StepEffect | undefined;
  /** The changes that its entry made: one for its effect, and one for each earlier effect that it takes back. */
  readonly changes: readonly EntryChange[];
  readonly previous: Step<G> | undefined;
}

interface Undone<G extends GameTypes> {
  readonly step: Step<G>;
  /** The id of the entry that undid it. */
  readonly id: string;
  readonly rest: Undone<G> | undefined;
}

/** A change that an entry makes to records of one kind, before the match's key is put in it. */
export type EntryChange = Omit<Draft, 'match'> & { readonly kind: string };

/** The result of replaying a log: the steps that haven't been undone, and those that Redo would bring back. */
export interface Timeline<G extends GameTypes = GameTypes> {
  readonly last: Step<G>;
  readonly undone?: Undone<G> | undefined;
  /** Every change that the log has made to records, those that it has since withdrawn included. */
  readonly changes: readonly EntryChange[];
}

export function stateBefore<G extends GameTypes>(rules: Rules<G>, step: Step<G>): G['state'] {
  return step.previous ? step.previous.state : rules.initial;
}

/** The steps that haven't been undone, first to last. */
export function stepsOf<G extends GameTypes>({ last }: Pick<Timeline<G>, 'last'>): Step<G>[] {
  const steps: Step<G>[] = [];
  for (let step: Step<G> | undefined = last; step; step = step.previous) steps.push(step);
  return steps.toReversed();
}

/** The id of an entry's first change is the entry's own. */
function changeId(entry: string, place: number): string {
  return place === 0 ? entry : `${entry}-${place}`;
}

/** The latest step, up to `last`, whose effect has this name. */
function stepNamed(last: Step | undefined, name: string): Step | undefined {
  let step = last;
  while (step && step.effect?.step !== name) step = step.previous;
  return step;
}

function take<G extends GameTypes>(
  rules: Rules<G>,
  previous: Step<G> | undefined,
  changes: Timeline['changes'],
  { id, event: stored, at, by }: Entry & { event?: unknown },
): Result<Timeline<G>, string> {
  const event = rules.parse(stored);
  if (!event.ok) return fail(`its event is not valid (${flawWords(event.error)})`);
  const before = previous ? previous.state : rules.initial;
  const state = rules.apply(before, event.value);
  if (state === undefined) return fail(`“${event.value.type}” can’t happen at that point`);
  const effect = rules.effectOf?.(before, event.value);
  const own = effect ? [changeFor(effect, previous, { id, at })] : [];
  for (const name of rules.withdraws?.(before, event.value) ?? []) {
    const { id: withdraws, kind, records } = stepNamed(previous, name)?.changes[0] ?? {};
    if (kind && records) own.push({ kind, records, id: changeId(id, own.length), at, withdraws });
  }
  const last = { id, event: event.value, state, at, by, effect, changes: own, previous };
  return ok({ last, changes: own.length > 0 ? [...changes, ...own] : changes });
}

function changeFor({ follows, ...effect }: StepEffect, previous: Step | undefined, stamp: Stamp): EntryChange {
  const cause = follows && stepNamed(previous, follows);
  return { ...effect, ...stamp, ...(cause && { follows: cause.id }) };
}

/** The changes, with more that withdraw what the entry `withdrawn` did for this step. */
function withdrawing({ changes }: Timeline, step: Step, withdrawn: string, { id, at }: Stamp): Timeline['changes'] {
  const more = step.changes.map(({ kind, records }, place) => ({
    kind,
    records,
    id: changeId(id, place),
    at,
    withdraws: changeId(withdrawn, place),
  }));
  return more.length > 0 ? [...changes, ...more] : changes;
}

/** The timeline after one more entry. Live play and replay both go through here, so they can't differ. */
export function extend<G extends GameTypes>(
  rules: Rules<G>,
  timeline: Timeline<G> | undefined,
  entry: Entry,
): Result<Timeline<G>, string> {
  if (entry.kind === 'do') return take(rules, timeline?.last, timeline?.changes ?? [], entry);
  if (entry.kind === 'redo') {
    if (!timeline?.undone) return fail('there is no step to redo');
    const { step, id, rest } = timeline.undone;
    return ok({ last: step, undone: rest, changes: withdrawing(timeline, step, id, entry) });
  }
  // The start of the match is not a step that can be taken back.
  const previous = timeline?.last.previous;
  if (!timeline || !previous) return fail(`there is no step to ${entry.kind}`);
  const { last, undone } = timeline;
  // An amendment makes two changes, and each needs an id of its own.
  const id = entry.kind === 'amend' ? `${entry.id}-undo` : entry.id;
  const changes = withdrawing(timeline, last, last.id, { ...entry, id });
  if (entry.kind === 'amend') return take(rules, previous, changes, entry);
  return ok({ last: previous, undone: { step: last, id, rest: undone }, changes });
}

/** Folds stored entries, from the start or on top of `base`. It never skips one: the first fault is the answer. */
export function replay<G extends GameTypes>(
  rules: Rules<G>,
  entries: readonly unknown[],
  base?: { timeline: Timeline<G>; head: number },
): Result<Timeline<G>, string> {
  let timeline = base?.timeline;
  let seq = base?.head ?? 0;
  for (const row of entries) {
    const next = replayEntry(rules, timeline, row, seq++);
    if (!next.ok) return fail(`Entry ${seq}: ${next.error}.`);
    timeline = next.value;
  }
  return timeline ? ok(timeline) : fail('The log is empty.');
}

function replayEntry<G extends GameTypes>(
  rules: Rules<G>,
  timeline: Timeline<G> | undefined,
  row: unknown,
  seq: number,
): Result<Timeline<G>, string> {
  const entry = check(Entry, row);
  if (!entry.ok) return fail(`it is not a log entry (${flawWords(entry.error)})`);
  if (entry.value.seq !== seq) return fail('it is missing');
  try {
    return extend(rules, timeline, entry.value);
  } catch (error) {
    return fail(`the rules could not apply it (${String(error)})`);
  }
}
