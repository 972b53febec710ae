import type { Deed } from '../../../../machines/tag-team';
import { signed } from '../../../ui/words';

const SIGNED: readonly Deed['kind'][] = ['power', 'pay', 'counter'];
/** A token that changes hands needs no figure, unless it didn't. */
const UNCOUNTED: readonly Deed['kind'][] = ['give', 'take'];

/** What `times` targets each took. `worth` is what the Action was worth, where that was more. */
export interface DeedFigure {
  readonly taken: string;
  readonly worth: string | undefined;
  readonly times: number;
}

/** The figures beside a deed's icon. Neighbouring targets that fared alike share one. */
export function deedFigures({ kind, targets, amount, amounts, stopped }: Deed): DeedFigure[] {
  const stored = amount === undefined || stopped ? [] : targets.map(() => ({ amount, taken: amount }));
  const words = (value: number): string =>
    SIGNED.includes(kind) && value !== 0 ? signed(value) : String(Math.abs(value));
  const figures: DeedFigure[] = [];
  for (const each of amounts ?? stored) {
    if (UNCOUNTED.includes(kind) && each.taken === each.amount) continue;
    const [taken, worth] = [words(each.taken), each.taken === each.amount ? undefined : words(each.amount)];
    const last = figures.at(-1);
    const times = last?.taken === taken && last.worth === worth ? (figures.pop()?.times ?? 0) + 1 : 1;
    figures.push({ taken, worth, times });
  }
  return figures;
}
