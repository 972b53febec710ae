import { NEXT_STEP, part, type Together } from '../kit/together';
import type { Own } from '.';

export const together: Together<Own> = {
  reach(step) {
    switch (step.type) {
      case 'move':
        return 'nothing';
      case 'enter':
        return part('figure', step.seat, step.field, step.round);
      case 'first':
      case 'hide-totals':
        return part(step.type);
      case 'next':
        return NEXT_STEP;
      default:
        return 'table';
    }
  },
};
