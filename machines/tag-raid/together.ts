import { NEXT_STEP, part, type Reach, type Together } from '../kit/together';
import type { TagRaid } from '.';
import type { Command, Event } from './events';

function reachOfEntry({ entry }: Extract<Command | Event, { type: 'enter' }>): Reach {
  switch (entry.kind) {
    case 'pick-up':
    case 'deposit':
    case 'card':
    case 'heal':
    case 'slowed':
    case 'draw':
      return 'phase';
    default:
      return 'table';
  }
}

function opensOrder(event: Event): boolean {
  return event.type === 'next-order' || (event.type === 'order' && event.newOrder === true);
}

export const together: Together<TagRaid> = {
  reach(step) {
    switch (step.type) {
      case 'order':
        // A whole roll has both sides' hits, so two phones that enter one at once are entering the same.
        return step.dice ? part('roll') : 'phase';
      case 'enter':
        return reachOfEntry(step);
      case 'arrive':
      case 'roll-again':
      case 'placed':
        return part('arrival', step.seat);
      case 'orders':
      case 'trait':
        return part(step.type, step.seat);
      case 'next':
        return NEXT_STEP;
      default:
        return 'table';
    }
  },
  // Two hits that each meant to open the next Order both belong in it.
  after: (command, missed) =>
    command.type === 'order' && missed.some(opensOrder) ? { ...command, newOrder: false } : command,
};
