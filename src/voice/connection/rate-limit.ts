/** Allows a thing so many times in any window of that length. */
export class RateLimit {
  private times: number[] = [];

  constructor(private readonly limit: { readonly times: number; readonly perMs: number }) {}

  /** How long until it is allowed again. Zero if it is now. */
  waitMs(now: number): number {
    const oldest = this.times.at(-this.limit.times);
    return oldest === undefined ? 0 : Math.max(0, oldest + this.limit.perMs - now);
  }

  record(now: number): void {
    this.times = [...this.times, now].slice(-this.limit.times);
  }
}
