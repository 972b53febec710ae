import type { Board, BoardFault, CardFault } from '../../../../machines/tag-team';
import { flawWords } from '../../../match/flaw-words';
import { figure } from './explain';

export function boardFaultWords(fault: BoardFault): string {
  switch (fault.code) {
    case 'unnamed':
      return 'Give the Fighter a name.';
    case 'name-taken':
      return `There is already a Fighter called ${fault.name}.`;
    case 'unnamed-piece':
      return 'Give each counter and token a name.';
    case 'piece-twice':
      return `Two counters or tokens are called ${fault.name}. Give each its own name.`;
    case 'empty-reminder':
      return 'Write what each Reminder says.';
    case 'band-upside-down':
      return 'A Temporary Power band ends above where it begins.';
    case 'icon-without-token':
      return 'An icon turns a token that is gone, or has only one side. Change or remove the icon.';
    case 'stop-off-track':
      return `The Stop on ${fault.space} is off ${fault.name}’s track. Remove it, or raise the Maximum HP.`;
    case 'icon-off-track':
      return `An icon names space ${figure(fault.space)}, which is off ${fault.name}’s track.`;
    case 'band-off-track':
      return `Temporary Power begins on space ${fault.space}, which is off ${fault.name}’s track.`;
    case 'start-off-counter':
      return `${fault.name} must start between its lowest and its highest.`;
    case 'icon-off-counter':
      return `${fault.name} has an icon on ${fault.space}, which it can’t reach.`;
    case 'invalid':
      return `This board can’t be saved. ${flawWords(fault.flaw)}.`;
  }
}

export function cardFaultWords(fault: CardFault, board: Board): string {
  switch (fault.code) {
    case 'empty':
      return 'Add an Action, or name a card that has none.';
    case 'name-taken':
      return `${board.name} already has a card called ${fault.name}. Give this one another name.`;
    case 'success-unearned':
      return 'Success needs an Attack, a Block or a Deflect to earn it.';
    case 'instant-needs-turn':
      return 'An Instant bonus comes in the Build step, so it can’t Attack, Block, wait for a card or aim at one opponent.';
    case 'nothing-to-pay':
      return 'An Action waits for Power to be paid, so add Pay Power.';
    case 'invalid':
      return `This card can’t be saved. ${flawWords(fault.flaw)}.`;
  }
}
