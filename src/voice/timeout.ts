import type { Cancel, Clock } from '../runner/ports/clock.js';

/** A timeout that is either running or not. */
export class Timeout {
  private cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly action: () => void,
  ) {}

  /** Leaves a running timeout as it is. */
  start(ms: number): void {
    this.cancel ??= this.clock.after(ms, () => {
      this.cancel = undefined;
      this.action();
    });
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  runWhile(condition: boolean, ms: number): void {
    if (condition) this.start(ms);
    else this.stop();
  }
}
