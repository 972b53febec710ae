import { NEXT_STEP, part, type ConflictRules } from '../kit/conflicts';
import type { TagTeam } from '.';

function isAnswer(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export const conflicts: ConflictRules<TagTeam> = {
  phase: ({ step, clock }) => [step, clock.round, clock.turn].join(),
  scope(action) {
    switch (action.type) {
      case 'enter':
        return 'phase';
      case 'pick':
        return part('card', action.seat);
      case 'instant':
        return part('Instant', action.play.place);
      case 'trees':
      case 'track':
        return part(action.type, action.place);
      case 'correct':
        return part('Fighter', action.correction.target);
      case 'entry':
      case 'show-order':
        return part(action.type);
      case 'advance':
        // The answers refer to the cards that the player saw, so any unseen entry makes them stale.
        return [action.targets, action.starred, action.afterPartner, action.schemes].flat().some(isAnswer)
          ? 'table'
          : NEXT_STEP;
      // This includes the changes to earlier steps, which name steps by their place in the log, which an unseen entry could change.
      default:
        return 'table';
    }
  },
};
