import { seatsOf } from './entries';
import type { Command, Event } from './events';

/** Return fire and a changed split amend the Order's step, and a run of taps on one figure is one step too. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'order' && command.type === 'order') {
    // A later hit may change what the dead TAG holds, and so overtake a chosen split. It takes a step of its own.
    if (last.keeps?.length && command.hits.length > 0) return undefined;
    const keeps = [...(last.keeps ?? []), ...(command.keeps ?? [])];
    return { type: 'order', hits: [...last.hits, ...command.hits], ...(keeps.length > 0 && { keeps }) };
  }
  if (last.type === 'enter' && command.type === 'enter') {
    const [before, now] = [last.entry, command.entry].map(
      (entry) => 'figures' in entry && [seatsOf(entry), Object.keys(entry.figures)].join(),
    );
    return before && before === now ? command : undefined;
  }
  if (last.type === 'set' && command.type === 'set') return last.figure === command.figure ? command : undefined;
  if (last.type === 'orders' && command.type === 'orders') return last.seat === command.seat ? command : undefined;
  return last.type === 'timeline' && command.type === 'timeline' ? command : undefined;
}
