// Moves a correction back to the step at which its figure went wrong, so that all that came after follows from it. It
// looks for the smallest change to that step which leads to the figure that the player set, and asks if several would.
import { canonical } from '../../kit/json';
import { at, range } from '../../kit/lists';
import { fail, type Result } from '../../kit/result';
import type { Refusal } from '../decide';
import type { Backdate, Event, Revise, Revision } from '../events';
import type { Fighter } from '../fighters/fighter';
import type { Context } from '../machine';
import { Amended } from './amended';
import { correct, figureOf, valueOf, type Correction } from './correction';
import { startOfTurn } from './due';
import { changesFor, changesTo, type Change } from './mistakes';
import { Replay, type Log } from './replay';
import { revise } from './revision';

/** Several mistakes at that step would each explain the figure, and they differ in what else follows. */
export interface Ambiguous {
  readonly code: 'mistake-needed';
  readonly options: readonly Change[];
}

/** The correction that stands at a step, if that is what the step is. */
export function correctionAt(past: readonly Event[], step: number): Correction | undefined {
  const [entry] = past[step]?.type === 'correct' ? new Amended(past).entries(step) : [];
  return entry?.type === 'correct' ? entry.correction : undefined;
}

/**
 * The steps at which the figure corrected at `step` could have gone wrong, latest first: a Turn, an earlier correction
 * of it, the choice of a track, or setup, which is step 0. There are none unless a Turn has been played since.
 */
export function possibleCauses(past: readonly Event[], step: number): number[] {
  const correction = correctionAt(past, step);
  if (!correction || !past.slice(0, step).some(({ type }) => type === 'turn')) return [];
  return range(0, step - 1)
    .filter((each) => {
      const event = at(past, each);
      if (event.type === 'track') return correction.field === 'face' && event.place === correction.target;
      if (event.type === 'start') return correction.field !== 'face';
      const earlier = correctionAt(past, each);
      return earlier ? figureOf(earlier) === figureOf(correction) : event.type === 'turn';
    })
    .toReversed();
}

/** A board that is turned over was wrong because the counter or the marker that flips it was. */
function behind(correction: Correction, was: Fighter, is: Fighter): Correction {
  if (correction.field !== 'face') return correction;
  const { target } = correction;
  const counter = is.counters.findIndex((value, index) => value !== was.counters[index]);
  return counter < 0
    ? { field: 'hp', target, value: is.hp }
    : { field: 'counter', target, counter, value: at(is.counters, counter) };
}

/** The figures that players can see, as one text. */
function figuresOf(fighters: readonly Fighter[]): string {
  return canonical(fighters.map(({ face, hp, power, counters, tokens }) => [face, hp, power, counters, tokens]));
}

export function backdate(log: Log, { step, since, choice, answers }: Backdate): Result<Revise, Refusal> {
  const correction = correctionAt(log.past, step);
  if (!correction || !possibleCauses(log.past, step).includes(since)) return fail({ code: 'not-now' });
  const revisionFor = (change: Change): Revision => ({
    ...change,
    entries: { ...change.entries, [step]: [] },
    answers,
  });

  const probe = new Replay(log, { step: Math.max(1, since), answers });
  const stuck = probe.run(step);
  if (stuck) return fail(stuck);
  const table = probe.state.context;
  const corrected = correct(table, correction);
  if (!corrected) return fail({ code: 'not-the-cause' });

  const { target } = correction;
  const due = (context: Context, fighters = context.fighters): Fighter[] =>
    startOfTurn({ ...context, fighters }).fighters;
  const goal = due(table, corrected);
  const figure =
    at(log.past, since).type === 'turn'
      ? behind(correction, at(table.fighters, target), at(corrected, target))
      : correction;
  const isRight = (fighters: readonly Fighter[]): boolean =>
    valueOf(figure, fighters) === valueOf(figure, goal) &&
    (figure.field !== 'hp' || at(fighters, target).face === at(goal, target).face);

  // By the figures that they lead to.
  const found = new Map<string, Change>();
  const tried = new Set<string>();
  const gap = valueOf(figure, corrected) - valueOf(figure, table.fighters);
  for (const run of changesFor(at(table.boards, target), figure, gap)) {
    let hasFitted = found.size > 0;
    for (const by of run) {
      let fits = false;
      for (const change of changesTo(probe, since, figure, by)) {
        if (tried.has(canonical(change))) continue;
        tried.add(canonical(change));
        const replay = new Replay(log, revisionFor(change));
        const unreplayed = replay.run(step);
        if (unreplayed && found.size === 0) return fail(unreplayed);
        const fighters = due(replay.state.context);
        if (unreplayed || !isRight(fighters)) continue;
        fits = true;
        if (!found.has(figuresOf(fighters))) found.set(figuresOf(fighters), change);
      }
      if (hasFitted && !fits) break;
      hasFitted ||= fits;
    }
  }
  const options = [...found.values()];
  const change = options.length > 1 ? options[choice ?? -1] : options[0];
  if (change) return revise(log, revisionFor(change));
  return fail(options.length > 1 ? { code: 'mistake-needed', options } : { code: 'not-the-cause' });
}
