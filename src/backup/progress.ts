/** Told how far long work has come. It throws to cancel the work. */
export type Progress = (done: number, total: number) => void;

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

export function* batches<T>(items: readonly T[]): Generator<[batch: T[], done: number]> {
  for (let done = 0; done < items.length; done += BATCH) yield [items.slice(done, done + BATCH), done];
}
