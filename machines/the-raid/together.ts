import { NEXT_STEP, part, type Together } from '../kit/together';
import type { TheRaid } from '.';

export const together: Together<TheRaid> = {
  reach(step) {
    switch (step.type) {
      case 'award':
        return 'phase';
      case 'mark':
        return part(Object.keys(step.change).join() === 'ready' ? 'Ready' : 'fighter', step.index);
      case 'pick':
      case 'condition':
      case 'credit':
      case 'test':
      case 'edit':
        return part('fighter', step.index);
      case 'muster':
        return part('crew');
      case 'hit-box':
      case 'carry':
        return part('box', step.box);
      case 'roll-off':
      case 'bottle-die':
      case 'bottle':
      case 'set-bottled':
        return part('gang', step.seat);
      case 'draw-card':
      case 'name-card':
      case 'play-card':
        return part('hand', step.seat);
      case 'manifest':
        return part('manifest');
      case 'choose': {
        const { choice } = step;
        return part(choice.kind, 'seat' in choice ? choice.seat : 'index' in choice ? choice.index : '');
      }
      case 'next':
        return NEXT_STEP;
      // A recruit is among the rest: entries name a fighter by index, and two recruits that cross would have the same.
      default:
        return 'table';
    }
  },
};
