import type { Clock } from '../../src/runner/ports/clock.js';

/** A game clock that moves only when a test moves it. */
export class ManualClock implements Clock {
  private readonly timers = new Set<{ at: number; action: () => void }>();

  /** How far the system's clock has been set forward. */
  wallAheadMs = 0;

  constructor(private time = Date.UTC(2026, 9, 31, 22)) {}

  now() {
    return this.time;
  }

  wallTime() {
    return this.time + this.wallAheadMs;
  }

  after(ms: number, action: () => void) {
    const timer = { at: this.time + Math.max(0, ms), action };
    this.timers.add(timer);
    if (ms <= 0) setImmediate(() => this.advance(0));
    return () => void this.timers.delete(timer);
  }

  get pending() {
    return this.timers.size;
  }

  /** When the next timer is due. */
  get next() {
    return Math.min(...[...this.timers].map(({ at }) => at));
  }

  advance(ms: number) {
    this.time += ms;
    for (const timer of [...this.timers].sort((a, b) => a.at - b.at)) {
      if (timer.at <= this.time && this.timers.delete(timer)) timer.action();
    }
  }

  advanceTo(time: number) {
    this.advance(Math.max(0, time - this.time));
  }
}
