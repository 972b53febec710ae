import { NEXT_STEP, part, type ConflictRules } from '../kit/conflicts';
import type { TheRaid } from '.';

export const conflicts: ConflictRules<TheRaid> = {
  phase: ({ step, round }) => [step, round].join(),
  scope(action) {
    switch (action.type) {
      case 'award':
        return 'phase';
      case 'mark':
        return part(Object.keys(action.change).join() === 'ready' ? 'Ready' : 'fighter', action.index);
      case 'pick':
      case 'condition':
      case 'credit':
      case 'test':
      case 'missed-test':
      case 'edit':
        return part('fighter', action.index);
      case 'deed':
        return part('deed', action.id);
      case 'muster':
        return part('crew');
      case 'hit-box':
      case 'carry':
        return part('box', action.box);
      case 'roll-off':
      case 'bottle-die':
      case 'bottle':
      case 'missed-bottle':
      case 'set-bottled':
        return part('gang', action.seat);
      case 'draw-card':
      case 'name-card':
      case 'play-card':
      case 'return-card':
        return part('hand', action.seat);
      case 'manifest':
        return part('manifest');
      case 'choose': {
        const { choice } = action;
        return part(choice.kind, 'seat' in choice ? choice.seat : 'index' in choice ? choice.index : '');
      }
      case 'next':
        return NEXT_STEP;
      // This includes `recruit`: entries name a fighter by index, and two simultaneous recruits would get the same one.
      default:
        return 'table';
    }
  },
};
