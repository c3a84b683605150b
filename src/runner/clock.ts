export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that only go forward, whatever is done to the system's clock. Every deadline runs on these. */
  now(): number;
  /** The date by the system's clock, for what people and other processes read. */
  wallTime(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Math.round(performance.timeOrigin + performance.now()),
  // The bot's process makes Date.now() steady, for the libraries that time their waits by it.
  wallTime: () => new Date().getTime(),
  after(ms, action) {
    const timer = setTimeout(action, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
};
