import type { Standing } from '../../machines/kit/standing';
import { listed } from '../ui/words';

/** "Ann wins", "Draw", "Ann and Bo draw", "Abandoned" or "Unfinished". */
export function verdict({ status, seats }: Standing): string {
  if (status !== 'finished') return status === 'abandoned' ? 'Abandoned' : 'Unfinished';
  const leaders = seats.filter((seat) => seat.rank === 1).map((seat) => seat.name);
  if (leaders.length === 1) return `${listed(leaders)} wins`;
  return leaders.length === seats.length ? 'Draw' : `${listed(leaders)} draw`;
}

/** The time for today, the date for any other day. */
export function when(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? `Today ${date.toLocaleTimeString([], { timeStyle: 'short' })}`
    : date.toLocaleDateString([], { dateStyle: 'medium' });
}

/** "under a minute", "45 min", "2 h 5 min", or "3 days" for a match that was put aside. */
export function lengthWords(milliseconds: number): string {
  if (milliseconds < 60_000) return 'under a minute';
  const minutes = Math.round(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}
