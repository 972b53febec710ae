import type { HowItEnded } from '../kit/standing';
import { faceName } from './fighters/view';
import type { Context } from './machine';
import type { StepName } from './view';

export type EndingCode = 'ko' | 'doubleKo' | 'depleted' | 'declared' | 'defied' | 'fatal-token';

/** How a Fight with a result ended. `names` is the Fighters who went down, and after them the fatal token. */
export function endingOf(
  { boards, lastTurn, clock: { round } }: Context,
  step: StepName,
): HowItEnded & { code: EndingCode } {
  if (!lastTurn || (step !== 'ko' && step !== 'doubleKo')) {
    return { code: step === 'depleted' ? step : 'declared', round, names: [] };
  }
  const { verdict, reports, fighters } = lastTurn;
  const fallen = boards.flatMap((board, place) => {
    const token = reports[place]?.notes.find((note) => note.kind === 'fatal-token');
    const name = board.choosesFace ? board.name : faceName(board, fighters[place]?.face ?? null);
    return reports[place]?.out ? [{ name, token: token && 'name' in token ? token.name : undefined }] : [];
  });
  const doomed = fallen.find(({ token }) => token);
  if (doomed?.token && step === 'ko' && verdict?.cause !== 'defied') {
    return { code: 'fatal-token', round, names: [doomed.name, doomed.token] };
  }
  return { code: verdict?.cause ?? step, round, names: fallen.map(({ name }) => name) };
}
