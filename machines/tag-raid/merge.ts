import type { CardCorrection } from './corrections';
import type { Command, Event } from './events';
import type { State } from './machine';
import type { Position } from './position';
import type { Revision } from './revision/events';

/** The paths of the figures in `now` that differ from those in `was`: "scoring.teseum". */
function changes(was: unknown, now: unknown, path = ''): string[] {
  if (!was || !now || typeof was !== 'object' || typeof now !== 'object') return was === now ? [] : [path];
  const old = new Map(Object.entries(was));
  return Object.entries(now).flatMap(([key, value]) => changes(old.get(key), value, `${path}.${key}`));
}

/** Whether two taps moved one counter. The first may have brought it back to where it began. */
function isOneCounter(start: unknown, first: unknown, second: unknown): boolean {
  const moved = new Set([...changes(start, first), ...changes(first, second)]);
  return moved.size <= 1;
}

function nameSameFigures(a: object, b: object): boolean {
  return Object.keys(a).join() === Object.keys(b).join();
}

function isSameFigure(a: CardCorrection, b: CardCorrection): boolean {
  return a.target === b.target && nameSameFigures(a.figures, b.figures) && !a.fury && !b.fury;
}

function isSameCorrection(last: Event, command: Command, { miners }: Position): boolean {
  if (last.type !== 'enter' || command.type !== 'enter') return false;
  const [a, b] = [last.entry, command.entry];
  if (!('figures' in a && 'figures' in b) || !nameSameFigures(a.figures, b.figures)) return false;
  if (a.kind === 'correct-beast') return b.kind === a.kind && !b.figures.fury;
  return b.kind === a.kind && a.seat === b.seat && isOneCounter(miners[a.seat], a.figures, b.figures);
}

function isSameRevision(last: Revision, next: Extract<Command, { type: 'revise' }>['change']): boolean {
  if (last.kind === 'card' && next.kind === 'card') return isSameFigure(last, next);
  return last.kind === 'step'
    ? next.kind === 'step' && last.step === next.step
    : last.kind === 'trophy' && next.kind === 'trophy';
}

function isSameKey(last: Event, command: Command, { context }: State): boolean {
  if (last.type === 'set' && command.type === 'set') return last.figure === command.figure;
  if (last.type === 'arrive' && command.type === 'arrive')
    return last.seat === command.seat && last.roll === command.roll;
  if (last.type === 'orders' && command.type === 'orders') {
    const was = context.orders[last.seat];
    return last.seat === command.seat && (was?.total === last.total) === (last.total === command.total);
  }
  if (last.type === 'correct-card' && command.type === 'correct-card') return isSameFigure(last, command);
  // The answer to a question is a step of its own, although it is stored as a correction.
  if (last.type === 'revise' && command.type === 'revise')
    return !context.pending && isSameRevision(last.change, command.change);
  return isSameCorrection(last, command, context.position);
}

/** Merges a run of taps on one counter into one step. Each command holds the whole figure, so the last is kept. */
export function merge(last: Event, command: Command, before: State): Command | undefined {
  if (!isSameKey(last, command, before)) return undefined;
  return last.type === 'enter' && command.type === 'enter' && command.saw ? { ...command, saw: last.saw } : command;
}
