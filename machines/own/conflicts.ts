import { NEXT_STEP, part, type ConflictRules } from '../kit/conflicts';
import type { Own } from '.';

export const conflicts: ConflictRules<Own> = {
  phase: ({ step, round, phase, turnStep, active }) => JSON.stringify([step, round, phase, turnStep, active]),
  scope(action) {
    switch (action.type) {
      case 'move':
        return 'nothing';
      case 'enter':
        // A figure names its round, so it is still right after another phone has gone on.
        return { ...part('figure', action.seat, action.field, action.round), anyPhase: true };
      case 'role':
        return part(action.type, action.seat);
      case 'first':
      case 'hide-totals':
        return part(action.type);
      case 'next':
        return NEXT_STEP;
      default:
        return 'table';
    }
  },
};
