import { combine } from './actions';
import { isSameFigure } from './corrections';
import type { Command, Event } from './events';

/** A run of taps on one thing is one step. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'enter' && command.type === 'enter') {
    const action = combine(last.action, command.action);
    return action && { type: 'enter', action };
  }
  if (last.type === 'pick' && command.type === 'pick') return last.seat === command.seat ? command : undefined;
  if (last.type === 'correct' && command.type === 'correct') {
    return isSameFigure(last.correction, command.correction) ? command : undefined;
  }
  return last.type === 'clock' && command.type === 'clock' && last.hand === command.hand ? command : undefined;
}
