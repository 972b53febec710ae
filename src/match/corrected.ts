import { at } from '../../machines/kit/lists';
import type { GameTypes, Rules } from '../../machines/kit/rules';
import { stepsOf, type Step, type Timeline } from './timeline';

/** A step as it stands after the corrections that came later. One that a correction has put in has an id of its own. */
export interface CorrectedStep<G extends GameTypes = GameTypes> extends Step<G> {
  /** The step as it was taken, if it no longer happened. The state is then that of the step before. */
  readonly dropped?: Step<G>;
  /** A correction may have changed its figures, and hasn't said how. */
  readonly outdated?: boolean;
}

/** By the correction that rewrote them, so that the steps are worked out once. */
const known = new WeakMap<Step, CorrectedStep[]>();

/** The steps up to the last one, which is a correction, with the events that it puts in their place. */
function rewrite(rules: Rules, steps: readonly Step[]): CorrectedStep[] {
  const instead = rules.rewrites?.(at(steps, steps.length - 1).event)?.steps ?? {};
  const corrected: CorrectedStep[] = [at(steps, 0)];
  const last = (): Step => at(corrected, corrected.length - 1);
  for (const [index, step] of steps.entries()) {
    if (index === 0) continue;
    const unmoved = (): Step => ({ ...step, previous: last(), state: last().state });
    // A correction changes nothing at its own place, as the steps before it now hold what it did.
    if (rules.rewrites?.(step.event)) corrected.push(unmoved());
    else if (!instead[index] && step.previous === last()) corrected.push(step);
    else {
      const events = instead[index] ?? [step.event];
      const own = events.findIndex(({ type }) => type === step.event.type);
      if (own < 0) corrected.push({ ...unmoved(), dropped: step });
      for (const [each, event] of events.entries()) {
        const state = rules.apply(last().state, event);
        const id = each === own ? step.id : `${step.id}-${each}`;
        if (state !== undefined) corrected.push({ ...step, id, event, state, previous: last() });
      }
    }
  }
  return corrected;
}

/** The steps that haven't been undone, first to last, as the game's `rewrites` says that they now stand. */
export function correctedSteps(rules: Rules, timeline: Pick<Timeline, 'last'>): CorrectedStep[] {
  const steps = stepsOf(timeline);
  const rewrites = steps.map(({ event }) => rules.rewrites?.(event));
  const latest = rewrites.findLastIndex((each) => each?.steps);
  const correction = steps[latest];
  if (correction && !known.has(correction)) known.set(correction, rewrite(rules, steps.slice(0, latest + 1)));

  const outdated = new Set(
    rewrites.flatMap((each, index) =>
      each && index > latest ? steps.slice(each.from, index).map(({ id }) => id) : [],
    ),
  );
  const all = [...((correction && known.get(correction)) ?? []), ...steps.slice(latest + 1)];
  return all.map((step) => (outdated.has(step.id) ? { ...step, outdated: true } : step));
}
