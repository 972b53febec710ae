/** Runs tasks one at a time, in order. One that fails doesn't stop those after it. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(task: () => Promise<T>): Promise<T> {
    const done = this.last.then(task);
    this.last = done.catch(() => undefined);
    return done;
  }

  /** Resolves once no task is left. */
  async idle(): Promise<void> {
    let awaited: Promise<unknown> | undefined;
    while (awaited !== this.last) {
      awaited = this.last;
      await awaited;
    }
  }
}
