export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that run evenly, whatever is done to the system's clock. Every deadline and every table uses these. */
  now(): number;
  /** The date by the system's clock, for what people and other processes read. */
  wallTime(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Math.round(performance.timeOrigin + performance.now()),
  wallTime: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
};

/** A clock whose `now` counts on from this time. */
export function countingFrom(time: number, clock: Clock): Clock {
  const aheadMs = time - clock.now();
  return {
    now: () => clock.now() + aheadMs,
    wallTime: () => clock.wallTime(),
    after: (ms, action) => clock.after(ms, action),
  };
}

/** What to add to one of the clock's times to get its date. It is in whole seconds, so that two readings agree. */
export function dateOffsetMs(clock: Clock): number {
  return Math.round((clock.wallTime() - clock.now()) / 1000) * 1000;
}
