import { at } from '../../../../machines/kit/lists';
import { PLACES, type Clock, type Hand, type Rulings, type TagTeam, type View } from '../../../../machines/tag-team';
import { count } from '../../../ui/words';
import type { Line, LogStep } from '../../game';
import { cardActionWords } from './card-actions';
import { RULINGS } from './rulings';
import { actionWords } from './actions';
import { explain, explainCards } from './explain';
import { consequences, correctionWords, differences } from './corrections';
import { phase } from './phase';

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

export function describe(step: LogStep<TagTeam>): Line {
  const { event, before, after, now } = step;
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
      const { correction } = event;
      const { name } = at(before.fighters, correction.target).board;
      return { title: `${name}: ${correctionWords(correction, before)}`, details: consequences(step) };
    }
    case 'track': {
      const { name, faces } = at(before.fighters, event.place).board;
      return { title: `${name}: ${at(faces, event.face).name} put in play`, details: consequences(step) };
    }
    case 'instant': {
      const { place, card } = event.play;
      const turn = { ...event, before: before.preview?.before ?? event.fighters };
      const details = explain(after, turn, PLACES);
      return { title: `${at(before.fighters, place).name}’s Instant bonus: ${card.name}`, details };
    }
    case 'revise': {
      const details = differences(before, event.table.fighters);
      const cards = now.hidesOrder ? [] : [`${event.play.card.name} in place of ${event.was}.`];
      return {
        title: `Card changed in Round ${event.at.round}, Turn ${event.at.turn}`,
        details: [...cards, ...details],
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
