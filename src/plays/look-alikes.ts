// Two people who each wrote down one play gave it different ids. Nothing proves that it is one play, so both are kept.
import { localStamp } from '../screens/summary-words';
import { gameOf } from '../statistics/plays';
import type { Summary } from '../storage/rows';

/** The game, the day and the scores. The names are left out, as each person has their own for the players. */
function marksOf(summary: Summary): string {
  const scores = summary.seats.map(({ score }) => String(score)).toSorted();
  return [gameOf(summary), (summary.past?.date ?? localStamp(summary.startedAt)).slice(0, 10), ...scores].join(' ');
}

const isTelling = ({ seats, status, deleted, sample }: Summary): boolean =>
  status === 'finished' && !deleted && !sample && seats.length > 1 && seats.some(({ score }) => score);

/** Those of the new plays that look like one of the `others`, which are the matches here that the file doesn't have. */
export function lookAlikes(added: readonly Summary[], others: readonly Summary[]): Summary[] {
  if (added.length === 0 || others.length === 0) return [];
  const left = new Map<string, number>();
  for (const marks of others.filter(isTelling).map(marksOf)) left.set(marks, (left.get(marks) ?? 0) + 1);
  return added.filter(isTelling).filter((summary) => {
    const marks = marksOf(summary);
    const count = left.get(marks) ?? 0;
    left.set(marks, count - 1);
    return count > 0;
  });
}
