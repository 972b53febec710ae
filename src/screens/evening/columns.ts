// What the standings show of each entrant, on the page and in a picture.
import type { Progress } from '../../evening/progress';
import type { Row } from '../../evening/standings';

const COLUMNS = [
  ['won', 'Won'],
  ['drawn', 'Drawn'],
  ['lost', 'Lost'],
  ['points', 'Points'],
] as const;

/** Only a round robin has any, and it has one for draws once there has been a draw. */
export function columnsOf({ evening, rows }: Progress): (typeof COLUMNS)[number][] {
  if (evening.format !== 'round-robin') return [];
  return COLUMNS.filter(([key]) => key !== 'drawn' || rows.some(({ drawn }) => drawn > 0));
}

/** Null before a round robin's first result, and for an entrant who is still in a knockout. */
export function placeOf({ evening, rows, isComplete }: Progress, { place, lost }: Row): number | null {
  const hasPlace = evening.format === 'round-robin' ? rows.some(({ points }) => points > 0) : lost > 0 || isComplete;
  return hasPlace ? place : null;
}
