import type { Rules } from '../../../machines/kit/rules';
import type { Standing } from '../../../machines/kit/standing';
import type { Line, LogStep, PastStep, TableScreens } from '../../games/game';
import { correctedSteps } from '../../match/corrected';
import { stateBefore, stepsOf, type Step } from '../../match/timeline';
import { listed } from '../../ui/words';
import { tagName, verdict } from '../summary-words';

/** The rules, remembering their last `size` views. Remembering all would keep a view of every step of a long match. */
export function withCachedViews(rules: Rules, size: number): Rules {
  let known: [state: unknown, view: unknown][] = [];
  function view(state: unknown): unknown {
    const pair = known.find(([other]) => other === state) ?? [state, rules.view(state)];
    known = [pair, ...known.filter((other) => other !== pair)].slice(0, size);
    return pair[1];
  }
  return { ...rules, view };
}

/** One step as a game's screens may see it. */
export function logStepOf(rules: Rules, step: Step, now: unknown): LogStep {
  return {
    event: rules.redact?.(step.event) ?? step.event,
    before: rules.view(stateBefore(rules, step)),
    after: rules.view(step.state),
    now,
  };
}

/** The steps up to `last`, for a game's screens to choose one to change. */
export function pastSteps(rules: Rules, last: Step, now: unknown): PastStep[] {
  const standing = new Map(correctedSteps(rules, { last }).map((step) => [step.id, step]));
  return stepsOf({ last }).map(({ id, event }) => {
    const step = standing.get(id);
    const corrected = (): LogStep | undefined => (step && !step.dropped ? logStepOf(rules, step, now) : undefined);
    return { id, event: rules.redact?.(event) ?? event, corrected };
  });
}

/** The player whose phone took a step, in a match on several phones. */
export function authorOf({ seats }: Standing, { by = -1 }: { by?: number | undefined }): string | undefined {
  return seats[by]?.name;
}

/** Words one step of a log, from views and the redacted event alone. */
export function lineOf(rules: Rules, table: TableScreens, step: Step, now: unknown): Line {
  const line = describe(rules, table, step, now);
  const author = step.by !== undefined && authorOf(rules.standing(step.state), step);
  return author ? { ...line, title: `${line.title}, entered by ${author}` } : line;
}

function describe(rules: Rules, table: TableScreens, step: Step, now: unknown): Line {
  if (step.event.type === 'abandon') return { title: 'Match abandoned' };
  if (step.event.type === 'declare') return { title: `Result declared: ${verdict(rules.standing(step.state))}` };
  if (step.event.type === 'start') {
    const { seats } = rules.standing(step.state);
    const details = seats.map(({ name, tags }) =>
      tags.length > 0 ? `${name}: ${listed(tags.map((tag) => tagName(rules.id, tag)))}.` : `${name}.`,
    );
    return { title: 'Match started', details };
  }
  return table.describe(logStepOf(rules, step, now));
}
