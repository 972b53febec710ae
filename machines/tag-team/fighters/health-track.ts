import { clamp } from '../../kit/lists';
import type { Effect, Icon, Track } from '../boards/board';

interface Movement {
  readonly to: number;
  /** What kept the marker from going the whole way. */
  readonly halt?: 'stop' | 'maximum';
}

/** Whether a marker going from one space to another lands on or passes `space`. Leaving it doesn't count. */
function enters(space: number, from: number, to: number): boolean {
  return space !== from && space >= Math.min(from, to) && space <= Math.max(from, to);
}

/** Rulebook, Health Points and Stop. */
export function move(track: Track, from: number, change: number, max: number): Movement {
  const aim = from + change;
  const end = clamp(aim, track.floor, max);
  const stops = track.stops.filter((stop) => enters(stop, from, end));
  const to = change < 0 ? Math.max(end, ...stops) : Math.min(end, ...stops);
  if (to !== end) return { to, halt: 'stop' };
  return aim > max ? { to, halt: 'maximum' } : { to };
}

export function effectsEntered(track: Track, from: number, to: number): Effect[] {
  return track.icons.filter((icon) => enters(icon.at, from, to)).map(({ effect }) => effect);
}

export function effectsOn(icons: readonly Icon[], space: number): Effect[] {
  return icons.filter((icon) => icon.at === space).map(({ effect }) => effect);
}

/** Rulebook, Temporary Power. A marker on KO gives none. */
export function temporaryPower(track: Track | null, hp: number): number {
  if (!track || track.ko.includes(hp)) return 0;
  return track.temporaryPower.find(({ low, high }) => hp >= low && hp <= high)?.amount ?? 0;
}
