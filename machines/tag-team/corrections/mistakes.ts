// The mistakes at one step that could have put a figure out, each as the change that would put it right.
import { at, range } from '../../kit/lists';
import { FIGURE_LIMIT, type Board } from '../boards/board';
import type { Amendment, Revision } from '../events';
import { partnerOf } from '../teams';
import type { Action } from '../turn/actions';
import { valueOf, type Correction } from './correction';
import type { Replay } from './replay';

export type Change = Omit<Revision, 'answers'>;

/** How much larger than its correction a mistake may have been, as when part of a hit was lost at a track's end. */
const SLACK = 8;

/**
 * The amounts by which a step may have been wrong, for a figure that is now out by `gap`. They come in runs, each
 * leading away from the likeliest. A dial can have been wrong either way round.
 */
export function changesFor(board: Board, figure: Correction, gap: number): number[][] {
  if (gap === 0) return [];
  if (figure.field === 'face' || !('value' in figure)) return [[gap]];
  const sign = Math.sign(gap);
  const dial = figure.field === 'counter' ? at(board.counters, figure.counter) : undefined;
  if (dial?.wrapsTo !== undefined) return [[gap], [gap - sign * (dial.max - dial.wrapsTo + 1)]];
  const sizes = [range(Math.abs(gap), Math.abs(gap) + SLACK), range(1, Math.abs(gap) - 1).toReversed()];
  return sizes.map((run) => run.map((size) => size * sign));
}

/** The Action that would move a figure by `change`, if there is one. */
function moving(figure: Correction, change: number): Action | undefined {
  const { target } = figure;
  if (figure.field === 'hp') return { kind: change > 0 ? 'heal' : 'damage', target, amount: Math.abs(change) };
  if (figure.field === 'power') return { kind: 'power', target, amount: change };
  if (figure.field === 'counter') return { kind: 'counter', target, counter: figure.counter, amount: change };
  if (figure.field !== 'token') return undefined;
  return { kind: 'token', target, owner: figure.owner, token: figure.token, amount: change };
}

/** 1 or −1 if an Action's amount raises or lowers a figure, and otherwise 0. */
function bearing(action: Action, figure: Correction): number {
  const { kind, target } = action;
  if (kind === 'transfer' && figure.field === 'power' && target === partnerOf(figure.target)) return -1;
  if (target !== figure.target) return 0;
  if (figure.field === 'hp') return Number(kind === 'heal') - Number(kind === 'damage');
  if (figure.field === 'power') return Number(kind === 'power' || kind === 'transfer');
  if (figure.field === 'counter') return Number(kind === 'counter' && action.counter === figure.counter);
  return Number(
    figure.field === 'token' && kind === 'token' && action.owner === figure.owner && action.token === figure.token,
  );
}

/** A Turn's Actions with one amount put right, so as to move a figure by `change`. */
function resized(entered: readonly Action[], figure: Correction, change: number): Action[][] {
  return entered.flatMap((action, index) => {
    if (!('amount' in action) || bearing(action, figure) === 0) return [];
    const amount = action.amount + change * bearing(action, figure);
    if (amount * action.amount < 0 || Math.abs(amount) > FIGURE_LIMIT) return [];
    return [amount === 0 ? entered.toSpliced(index, 1) : entered.with(index, { ...action, amount })];
  });
}

/** The corrections that could set a figure to `value`. One that has only two values is tried with both. */
function settings(figure: Correction, value: number): Amendment[] {
  const corrections: Correction[] =
    'value' in figure
      ? [{ ...figure, value }]
      : [true, false].map((on) => ({ ...figure, ...('turned' in figure ? { turned: on } : { doubles: on }) }));
  return corrections.map((correction) => ({ type: 'correct', correction }));
}

/** The changes to the step `since` that might move a figure by `change`, likeliest first. `probe` has played it. */
export function changesTo(probe: Replay, since: number, figure: Correction, change: number): Change[] {
  const { amended } = probe;
  const step = since === 0 ? amended.turnFrom(0) : since;
  const table = probe.before.get(step);
  if (!table || Math.abs(change) > FIGURE_LIMIT) return [];
  const putting = (kept: readonly Amendment[], entries: readonly Amendment[]): Change[] =>
    entries.map((each) => ({ step, entries: { [step]: [...kept, each] } }));

  if (at(amended.past, step).type !== 'turn') {
    const [entry] = amended.entries(step);
    if (entry?.type === 'track' && figure.field === 'face') return putting([], [{ ...entry, face: figure.value }]);
    const set = entry?.type === 'correct' && 'value' in entry.correction ? entry.correction.value : 0;
    return putting([], settings(figure, set + change));
  }
  const added = moving(figure, change);
  if (since === 0 || !added)
    return putting(amended.entries(step), settings(figure, valueOf(figure, table.fighters) + change));

  const entered = amended.actions(step) ?? table.pending;
  // An Attack has no amount to put right, so the Turn is tried without it.
  const without = entered.flatMap((action, index) =>
    action.target === figure.target && !('amount' in action) ? [entered.toSpliced(index, 1)] : [],
  );
  return [...resized(entered, figure, change), ...without, [...entered, added]].map((actions) => ({ step, actions }));
}
