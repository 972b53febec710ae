import type { StoredMatch } from '../storage/rows';

/** Told how far long work has come. It throws to cancel the work. */
export type Progress = (done: number, total: number) => void;

/** The progress of one of several equal parts of the work, counted from 0. */
export function partOf(progress: Progress | undefined, part: number, parts: number): Progress {
  return (done, total) => progress?.(part + done / total, parts);
}

/** How long the page may go without a frame, in milliseconds. */
const SLICE = 30;

/** Gives a function for a long loop to await on each turn. It reports, and lets the page draw and take taps. */
export function pacer(total: number, progress?: Progress): (done: number) => Promise<void> {
  let paused = performance.now();
  return async (done) => {
    progress?.(done, total);
    if (performance.now() - paused < SLICE) return;
    await new Promise((resolve) => setTimeout(resolve));
    paused = performance.now();
  };
}

/** How many matches are read or written in one transaction. A tap in a match waits for one at most. */
const BATCH = 20;

export function* batches<T>(items: readonly T[], size = BATCH): Generator<[batch: T[], done: number]> {
  for (let done = 0; done < items.length; done += size) yield [items.slice(done, done + size), done];
}

/** How many past plays take as long to read or write as a batch of matches, whose logs are long. */
export const PAST_BATCH = 250;

/** The same for matches that are in memory, so that it is known whether all are past plays. */
export function matchBatches<T extends StoredMatch>(matches: readonly T[]): Generator<[batch: T[], done: number]> {
  return batches(matches, matches.every(({ summary }) => summary.past) ? PAST_BATCH : BATCH);
}
