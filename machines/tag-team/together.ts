import { NEXT_STEP, part, type Together } from '../kit/together';
import type { TagTeam } from '.';

function isAnswer(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export const together: Together<TagTeam> = {
  reach(step) {
    switch (step.type) {
      case 'enter':
        return 'phase';
      case 'pick':
        return part('card', step.seat);
      case 'instant':
        return part('Instant', step.play.place);
      case 'trees':
      case 'track':
        return part(step.type, step.place);
      case 'correct':
        return part('Fighter', step.correction.target);
      case 'entry':
      case 'show-order':
        return part(step.type);
      case 'advance':
        // Answers are about the cards that the player saw.
        return [step.targets, step.starred, step.schemes].flat().some(isAnswer) ? 'table' : NEXT_STEP;
      default:
        return 'table';
    }
  },
};
