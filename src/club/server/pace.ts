/** In milliseconds, how far work may run ahead of its share. */
const BURST = 200;

/** Runs work in turn, and rests between times so that it takes only a share of the relay's one thread. */
export class Pace {
  private working: Promise<unknown> = Promise.resolve();
  private restUntil = 0;

  constructor(private readonly share: number) {}

  run(work: () => Promise<void> | void): Promise<void> {
    const done = this.working.then(async () => {
      const rest = this.restUntil - BURST - performance.now();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
      const start = performance.now();
      try {
        await work();
      } finally {
        this.restUntil = Math.max(this.restUntil, start) + (performance.now() - start) / this.share;
      }
    });
    this.working = done.catch(() => undefined);
    return done;
  }
}
