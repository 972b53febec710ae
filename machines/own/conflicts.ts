import { NEXT_STEP, part, type ConflictRules } from '../kit/conflicts';
import type { Own } from '.';
import { withoutUnseen } from './disputes';

export const conflicts: ConflictRules<Own> = {
  scope(action) {
    switch (action.type) {
      case 'move':
        return 'nothing';
      case 'enter':
        // A figure names its cell and round. If it says what it replaces, the rules ask about any other figure there.
        return action.saw ? 'nothing' : { ...part('figure', action.seat, action.field, action.round), anyPhase: true };
      case 'role':
        return { ...part(action.type, action.seat), anyPhase: true };
      case 'hide-totals':
        return { ...part(action.type), anyPhase: true };
      case 'leave':
        return part(action.type, action.seat);
      case 'first':
      case 'join':
      case 'order':
        return part(action.type);
      case 'claim':
      case 'deny':
        return part('victory');
      case 'next':
      case 'end':
        return NEXT_STEP;
      default:
        return 'table';
    }
  },
  phase: ({ stepKey }) => stepKey,
  rebase: (command, missed) => (command.type === 'enter' ? missed.reduce(withoutUnseen, command) : command),
};
