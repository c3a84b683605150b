/** A timeout that is either running or not. */
export class Timeout {
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly ring: () => void) {}

  /** Leaves a running alarm as it is. */
  start(ms: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.ring();
    }, ms);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  runWhile(condition: boolean, ms: number): void {
    if (condition) this.start(ms);
    else this.stop();
  }
}
