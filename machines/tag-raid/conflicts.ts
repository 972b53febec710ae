import { NEXT_STEP, part, type Scope, type ConflictRules } from '../kit/conflicts';
import type { TagRaid } from '.';
import type { Command, Event } from './events';

function scopeOfAdjustment({ entry }: Extract<Command | Event, { type: 'enter' }>): Scope {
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

export const conflicts: ConflictRules<TagRaid> = {
  phase: ({ step, round, active }) => [step, round, active].join(),
  scope(action) {
    switch (action.type) {
      // A roll includes both sides' hits, so two phones that enter one at the same time are entering the same roll.
      case 'roll':
        return part('roll');
      case 'order':
        return action.dice ? part('roll') : 'phase';
      case 'enter':
        return scopeOfAdjustment(action);
      case 'arrive':
      case 'roll-again':
      case 'placed':
        return part('arrival', action.seat);
      case 'orders':
      case 'trait':
        return part(action.type, action.seat);
      case 'next':
        return NEXT_STEP;
      default:
        return 'table';
    }
  },
  // If two phones each open the next Order with a hit, the second hit joins the Order that the first opened.
  rebase: (command, missed) =>
    (command.type === 'order' || command.type === 'roll') && missed.some(opensOrder)
      ? { ...command, newOrder: false }
      : command,
};
