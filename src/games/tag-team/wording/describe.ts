import { at } from '../../../../machines/kit/lists';
import {
  hidesOrder,
  PLACES,
  seatOf,
  type Clock,
  type Hand,
  type Rulings,
  type TagTeam,
  type View,
} from '../../../../machines/tag-team';
import { count } from '../../../ui/words';
import type { Line, LogStep } from '../../game';
import { cardActionWords } from './card-actions';
import { RULINGS } from './rulings';
import { actionWords } from './actions';
import { explain, explainCards, explainExtras } from './explain';
import { amendmentWords, consequences, differences } from './corrections';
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

/** `remoteSeats` are the seats on other phones. Of their cards, only those that are still face up are named. */
export function describe(step: LogStep<TagTeam>, remoteSeats: readonly number[] = []): Line {
  const { event, before, after, now } = step;
  const isLatest =
    event.type !== 'revise' && after.clock.round === now.clock.round && after.clock.turn === now.clock.turn;
  const isNamed = (place: number): boolean => !hidesOrder(now, seatOf(place), isLatest ? [] : remoteSeats);
  const whose = (seat: number | undefined): string | undefined =>
    seat === undefined ? undefined : `${at(before.players, seat).name}’s`;
  switch (event.type) {
    case 'enter':
      return {
        title: actionWords(event.action, before),
        details: explain(after, after.preview, [event.action.target]),
      };
    case 'remove':
      return { title: `Removed ${actionWords(at(before.pending, event.index), before)}` };
    case 'clear':
      return { title: `Cleared ${whose(event.seat) ?? 'this Turn’s'} Actions` };
    case 'turn': {
      const cards = explainCards(before, event.cards, PLACES.filter(isNamed));
      const details = [...cards, ...explainExtras(before, event.cards), ...explain(after, after.lastTurn, PLACES)];
      return {
        title: `Round ${before.clock.round}, Turn ${before.clock.turn}`,
        details: details.length > 0 ? details : ['Nothing changed.'],
      };
    }
    case 'pick':
      return {
        title: `${at(before.players, event.seat).name} revealed ${isNamed(event.play.place) ? event.play.card.name : 'a card'}`,
      };
    case 'entry':
      return { title: event.entry === 'cards' ? 'Entry by card' : 'Entry by hand' };
    case 'show-order':
      return {
        title:
          event.seat === undefined
            ? `Deck order ${event.shown ? 'shown' : 'hidden'} in the Build step`
            : `${whose(event.seat)} deck order ${event.shown ? 'shown' : 'hidden'}`,
      };
    case 'trees': {
      const actions = event.spaces.flatMap((space) => space.actions.map((action) => cardActionWords(action)));
      return {
        title: amendmentWords(event, before),
        details: [`They give: ${actions.join('; ') || 'nothing'}.`],
      };
    }
    case 'next-round':
      return { title: `Start of Round ${after.clock.round}` };
    case 'correct':
    case 'track':
      return { title: amendmentWords(event, before), details: consequences(step) };
    case 'instant': {
      const turn = { ...event, before: before.preview?.before ?? event.fighters };
      return { title: amendmentWords(event, before), details: explain(after, turn, PLACES) };
    }
    case 'revise': {
      const { play, was, at: clock } = event;
      const cards = play && isNamed(play.place) ? [`${play.card.name} in place of ${was}.`] : [];
      const when = clock.turn > clock.turns ? 'the Build step' : `Turn ${clock.turn}`;
      return {
        title: `${play ? 'Card' : 'Entry'} changed in Round ${clock.round}, ${when}`,
        details: [...cards, ...differences(before, after.preview?.before ?? event.table.fighters)],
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
