import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Clock, Hand } from '../../../../machines/tag-team/clock';
import type { Correction } from '../../../../machines/tag-team/corrections/correction';
import type { Rulings } from '../../../../machines/tag-team/turn/hp-loss';
import { PLACES } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';
import { count } from '../../../ui/words';
import type { Line, LogStep } from '../../game';
import { cardActionWords } from './card-actions';
import { RULINGS } from './rulings';
import { actionWords } from './actions';
import { explainCards } from './cards';
import { changes, explain, figure } from './explain';
import { phase } from './phase';

function correctionWords(correction: Correction, { fighters }: View): string {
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

function clockWords(hand: Hand, clock: Clock, after: View): string {
  if (hand === 'turns') return `This Round set to ${count(clock.turns, 'Turn')}`;
  return hand === 'nextTurns' ? `Next Round set to ${count(clock.nextTurns, 'Turn')}` : `Moved to ${phase(after)}`;
}

function rulingWords(rulings: Rulings): string[] {
  const chosen: Readonly<Record<string, string | undefined>> = rulings;
  return RULINGS.flatMap(({ id, question, options }) =>
    options.filter(({ value }) => value === chosen[id]).map(({ label }) => `${question} ${label}.`),
  );
}

export function describe({ event, before, after, now }: LogStep<TagTeam>): Line {
  switch (event.type) {
    case 'enter':
      return {
        title: actionWords(event.action, before),
        details: explain(after, after.preview, [event.action.target]),
      };
    case 'remove':
      return { title: `Removed ${actionWords(at(before.pending, event.index), before)}` };
    case 'clear':
      return { title: 'Cleared this Turn’s Actions' };
    case 'turn': {
      const cards = explainCards(before, now.hidesOrder ? undefined : event.cards, PLACES);
      const details = [...cards, ...explain(after, after.lastTurn, PLACES)];
      return {
        title: `Round ${before.clock.round}, Turn ${before.clock.turn}`,
        details: details.length > 0 ? details : ['Nothing changed.'],
      };
    }
    case 'pick':
      return {
        title: `${at(before.players, event.seat).name} revealed ${now.hidesOrder ? 'a card' : event.play.card.name}`,
      };
    case 'entry':
      return { title: event.entry === 'cards' ? 'Entry by card' : 'Entry by hand' };
    case 'show-order':
      return { title: `Deck order ${event.shown ? 'shown' : 'hidden'} in the Build step` };
    case 'trees': {
      const actions = event.spaces.flatMap((space) => space.actions.map((action) => cardActionWords(action)));
      return {
        title: `${at(before.fighters, event.place).name}’s Trees${event.power ? ', +1 Power' : ''}`,
        details: [`They give: ${actions.join('; ') || 'nothing'}.`],
      };
    }
    case 'next-round':
      return { title: `Start of Round ${after.clock.round}` };
    case 'correct': {
      const { correction, fighters } = event;
      const gains = (correction.field === 'face' ? before.fighters : []).flatMap(({ name, place }) =>
        changes(before, before.preview?.before ?? fighters, fighters, place).map((change) => `${name}: ${change}.`),
      );
      return {
        title: `${at(before.fighters, correction.target).board.name}: ${correctionWords(correction, before)}`,
        details: gains,
      };
    }
    case 'clock':
      return { title: clockWords(event.hand, event.clock, after) };
    case 'ruling':
      return { title: 'Ruling', details: rulingWords(event.rulings) };
    default:
      return { title: phase(after) };
  }
}
