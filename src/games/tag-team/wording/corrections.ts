import { at } from '../../../../machines/kit/lists';
import {
  cardsOf,
  faceName,
  isAmendment,
  type Amendment,
  type Correction,
  type Event,
  type Fighter,
  type TagTeam,
  type View,
} from '../../../../machines/tag-team';
import type { LogStep } from '../../game';
import { SCHEME_NAMES } from './card-actions';
import { changes, explain, figure } from './explain';
import { sideWords } from './tile';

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
      return sideWords(at(board.tokens, correction.token), correction.turned);
    case 'card':
      return `a card turned${correction.turned ? '' : ' back'}`;
    case 'doubles':
      return `next card resolved ${correction.doubles ? 'twice' : 'once'}`;
    case 'scheme':
      return `revealed Schemes set to ${correction.value} of “${SCHEME_NAMES[correction.scheme]}”`;
  }
}

/** "Golem: HP set to 21". It names an entry in the log, and in a list of those that a change has put in. */
export function amendmentWords(entry: Amendment, view: View): string {
  if (entry.type === 'instant')
    return `${at(view.fighters, entry.play.place).name}’s Instant bonus: ${entry.play.card.name}`;
  if (entry.type === 'trees') return `${at(view.fighters, entry.place).name}’s Trees${entry.power ? ', +1 Power' : ''}`;
  const { name, faces } = at(view.fighters, entry.type === 'track' ? entry.place : entry.correction.target).board;
  return `${name}: ${entry.type === 'track' ? `${at(faces, entry.face).name} put in play` : correctionWords(entry.correction, view)}`;
}

/** The words on the log's button for a step that can be changed. */
export function changeLabel(event: Event, { step, fighters }: View): string | undefined {
  if (step === 'declared' || step === 'abandoned') return undefined;
  if (event.type === 'turn') return event.cards ? 'Change a card' : 'Change the Actions';
  if (event.type !== 'next-round') return isAmendment(event) ? 'Change this' : undefined;
  const cards = fighters.flatMap(({ board }) => cardsOf(board.id, []));
  return cards.some(({ actions }) => actions.some(({ instant }) => instant)) ? 'Add an Instant bonus' : undefined;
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

/** "Golem: HP 19 → 22, Power 2 → 1.", for each Fighter who differs from the table as it stands. */
export function differences(view: View, fighters: readonly Fighter[]): string[] {
  const old = fightersIn(view);
  return view.fighters.flatMap(({ board, place, name }) => {
    const [was, is] = [at(old, place), at(fighters, place)];
    const turned = board.tokens.flatMap((token, index) => {
      const side = at(is.tokens, index).turned;
      return side === at(was.tokens, index).turned ? [] : sideWords(token, side);
    });
    const parts = [
      was.face !== is.face && `${faceName(board, is.face)} in play`,
      was.hp !== is.hp && `HP ${figure(was.hp)} → ${figure(is.hp)}`,
      ...changes(view, old, fighters, place),
      ...turned,
    ].filter(Boolean);
    return parts.length > 0 ? `${name}: ${parts.join(', ')}.` : [];
  });
}

/** What the corrections just made have done to a Fighter, or will do when the Turn begins; else the last Turn. */
export function correctionHint(view: View, last: LogStep<TagTeam>, place: number): string {
  const { event } = last;
  const done = event.type === 'correct' && event.correction.target === place ? consequences(last) : [];
  const due = view.pending.length === 0 ? explain(view, view.preview, [place]) : [];
  if (due.length > 0) return `With the next Turn, ${due.join(' ')}`;
  const past = explain(view, view.lastTurn, [place]).map((words) => `Last Turn: ${words}`);
  return done.join(' ') || past[0] || 'Corrections apply at once, past any Stop. A KO is checked when the Turn ends.';
}
