/** A token bucket. It allows something `burst` times at once, and then `rate` times a second. */
export class RateLimiter {
  private left: number;
  private time = -Infinity;

  constructor(
    private readonly burst: number,
    private readonly rate: number,
  ) {
    this.left = burst;
  }

  /** Takes one token, or returns false if none is left. `now` is in milliseconds. */
  allows(now: number): boolean {
    const left = Math.min(this.burst, this.left + (Math.max(0, now - this.time) * this.rate) / 1000);
    [this.left, this.time] = [left >= 1 ? left - 1 : left, now];
    return left >= 1;
  }
}
