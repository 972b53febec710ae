import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Correction } from '../../../../machines/tag-team/corrections/correction';
import type { Fighter } from '../../../../machines/tag-team/fighters/fighter';
import { faceName } from '../../../../machines/tag-team/fighters/view';
import type { View } from '../../../../machines/tag-team/view';
import type { LogStep } from '../../game';
import { changes, explain, figure } from './explain';

export function correctionWords(correction: Correction, { fighters }: View): string {
  const { board } = at(fighters, correction.target);
  switch (correction.field) {
    case 'hp':
      return `HP set to ${figure(correction.value)}`;
    case 'power':
      return `Power set to ${correction.value}`;
    case 'face':
      return `${at(board.faces, correction.value).name} in play`;
    case 'counter':
      return `${at(board.counters, correction.counter).name} set to ${correction.value}`;
    case 'token':
      return `${at(at(fighters, correction.owner).board.tokens, correction.token).name} tokens set to ${correction.value}`;
    case 'side':
      return `${at(board.tokens, correction.token).name} turned over`;
  }
}

const fightersIn = ({ preview }: View): readonly Fighter[] => preview?.before ?? [];

/** "Golem: Power 2 → 1.", for all that a step changed besides the figure that it set. */
export function consequences({ event, before, after }: LogStep<TagTeam>): string[] {
  const set = event.type === 'correct' ? event.correction : undefined;
  if (set && set.field !== 'face' && set.field !== 'hp' && set.field !== 'counter') return [];
  const [old, now] = [fightersIn(before), fightersIn(after)];
  return after.fighters.flatMap(({ board, place, name, counters }) => {
    const [was, is] = [at(old, place), at(now, place)];
    const own = set?.target === place ? set : undefined;
    const setCounter = own?.field === 'counter' && `${at(counters, own.counter).name} `;
    const byCounter = own?.field === 'counter';
    const parts = [
      byCounter && was.face !== is.face && `no longer ${faceName(board, was.face)}`,
      byCounter && was.hp !== is.hp && `HP ${figure(was.hp)} → ${figure(is.hp)}`,
      ...changes(after, old, now, place).filter((change) => !setCounter || !change.startsWith(setCounter)),
    ].filter(Boolean);
    return parts.length > 0 ? `${name}: ${parts.join(', ')}.` : [];
  });
}

/** What the corrections just made have done to a Fighter, or will do when the Turn begins; else how corrections work. */
export function correctionHint(view: View, last: LogStep<TagTeam>, place: number): string {
  const { event } = last;
  const done = event.type === 'correct' && event.correction.target === place ? consequences(last) : [];
  const due = view.pending.length === 0 ? explain(view, view.preview, [place]) : [];
  if (due.length > 0) return `With the next Turn, ${due.join(' ')}`;
  return done.join(' ') || 'Corrections apply at once, past any Stop. A KO is checked when the Turn ends.';
}
