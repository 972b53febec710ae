import { NEXT_STEP, part, type ConflictRules } from '../kit/conflicts';
import type { TagTeam } from '.';
import { isPrinted, isSameCard } from './cards/catalogue';
import { seatThatPlayed } from './decks/deck';
import { seatOf } from './teams';

export const conflicts: ConflictRules<TagTeam> = {
  phase({ step, clock }) {
    return step === 'fight' ? `${step} ${clock.round} ${clock.turn}` : `${step} ${clock.round}`;
  },

  scope(action) {
    switch (action.type) {
      case 'enter':
        return 'phase';
      case 'remove':
        return action.action ? 'phase' : 'table';
      case 'clear':
        return action.seat === undefined ? 'table' : 'phase';
      case 'pick':
        return part('card', action.seat);
      case 'instant':
        return part('Instant', seatOf(action.play.place));
      case 'trees':
      case 'track':
        return part(action.type, action.place);
      case 'correct':
        return part('Fighter', action.correction.target);
      case 'show-order':
        return { ...part(action.type, action.seat ?? 'both'), anyPhase: true };
      case 'ruling':
        return { ...part(action.type, ...Object.keys(action.rulings)), anyPhase: true };
      case 'revise':
        return part(action.type);
      // These two change what the large button would do, so a tap on it that crosses one gives way.
      case 'entry':
      case 'clock':
      case 'advance':
      case 'turn':
      case 'next-round':
        return NEXT_STEP;
      // This includes the commands that change earlier steps. They name a step by its place in the log, which an unseen
      // entry could change.
      default:
        return 'table';
    }
  },

  /** A Turn plays a card as its own seat named it, though the phone that resolves the Turn hadn't seen that. */
  rebase(command, missed) {
    if (command.type !== 'advance' || !command.own) return command;
    const picked = missed.flatMap((event) => (event.type === 'pick' ? event.play.card : []));
    const own = picked.reduce(
      (cards, card) => [...cards.filter((each) => !isSameCard(each, card)), ...(isPrinted(card) ? [] : [card])],
      command.own,
    );
    return { ...command, own };
  },

  owner(_, action) {
    if (action.type === 'pick' || action.type === 'show-order') return action.seat;
    const isAboutCard = action.type === 'instant' || action.type === 'change-card' || action.type === 'revise';
    return isAboutCard && action.play ? seatOf(action.play.place) : undefined;
  },

  recordOwner({ context }, { kind, id }) {
    return kind === 'card' ? seatThatPlayed(context.decks, id) : undefined;
  },

  commandOf(event) {
    if (event.type === 'revise') return undefined;
    if (event.type === 'next-round') return { type: 'advance' };
    if (event.type !== 'turn') return event;
    const played = event.cards?.plays.map(({ card }) => card) ?? [];
    return { type: 'advance', ...event.cards?.answers, own: played, cards: played.map(({ id }) => id) };
  },
};
