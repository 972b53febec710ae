/** A limit on how often something may be done: `burst` times at once, and then `rate` times a second. */
export class Allowance {
  private left: number;
  private time = -Infinity;

  constructor(
    private readonly burst: number,
    private readonly rate: number,
  ) {
    this.left = burst;
  }

  /** Whether it may be done once more. `now` is in milliseconds. */
  spend(now: number): boolean {
    const left = Math.min(this.burst, this.left + (Math.max(0, now - this.time) * this.rate) / 1000);
    [this.left, this.time] = [left >= 1 ? left - 1 : left, now];
    return left >= 1;
  }
}
