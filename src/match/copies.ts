import type { Summary } from '../storage/rows';

/**
 * Orders the copies of one match so that the one which stands for it comes last. That is a finished one, and of those
 * the one with the longest log. For logs of equal length any order will do, as long as every phone uses the same one.
 */
export function compareCopies(a: Summary, b: Summary): number {
  const finished = ({ status }: Summary): number => Number(status === 'finished');
  return finished(a) - finished(b) || a.head - b.head || a.updatedAt - b.updatedAt;
}
