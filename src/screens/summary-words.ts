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
