import type { Refusal, View } from '../../../../machines/tag-team';
import { flawWords } from '../../../match/flaw-words';

export function refusal(refused: Refusal, view: View): string {
  switch (refused.code) {
    case 'not-now':
      return 'That can’t be done at this point in the Fight.';
    case 'invalid':
      return `That entry can’t be used. ${flawWords(refused.flaw)}.`;
    case 'other-rules':
      return 'This Fight needs rules that this version doesn’t have.';
    case 'track-not-due':
      return `${refused.name} can’t put that track in play now.`;
    case 'no-knowledge':
      return `${refused.name} has no Ancient Knowledge to take as Power.`;
    case 'two-players':
      return 'A Fight needs two different players.';
    case 'duplicate-fighter':
      return `${refused.name} is picked twice. Choose four different Fighters.`;
    case 'not-on-board':
      return 'That Fighter’s board has no such space, counter or token.';
    case 'no-track':
      return `Choose a Health track for ${refused.name} first.`;
    case 'not-their-card':
      return `That isn’t ${refused.name}’s card.`;
    case 'off-the-clock':
      return 'The Fight has no such Round or Turn.';
    case 'actions-pending':
      return 'This Turn has Actions waiting. Apply or clear them before ending the Round.';
    case 'other-cards':
      return 'A card has changed since, so the Turn has to be resolved again.';
    case 'not-entered':
      return 'That Action has already been removed.';
    case 'card-needed':
      return `Pick ${view.players[refused.seat]?.name}’s card first.`;
    case 'target-needed':
      return 'Choose which opponent the card aims at.';
    case 'scheme-needed':
      return 'Say which Scheme was revealed.';
    case 'star-needed':
      return `Say whether this ${refused.name} has the star.`;
    case 'order-needed':
      return `Say whose the two cards before ${refused.name} were.`;
    case 'trees-needed':
      return `Say what ${view.fighters[refused.place]?.name}’s Ancient Knowledge gave first.`;
    case 'mistake-needed':
      return 'Say which mistake it was.';
    case 'not-the-cause':
      return 'No mistake there would lead to this figure. Choose another step.';
    case 'track-needed':
      return `Choose a Health track for ${view.fighters[refused.place]?.board.name} first.`;
    case 'side-needed':
      return `Say which side of ${view.fighters[refused.place]?.name}’s token is up first.`;
    case 'no-instant':
      return `${refused.name} has no Instant bonus to give now.`;
    case 'ruling-needed':
      return 'This Turn needs a ruling first.';
    case 'unreplayed':
      return `With this change, Round ${refused.at.round}, Turn ${refused.at.turn} goes differently. ${refusal(refused.cause, view)}`;
  }
}
