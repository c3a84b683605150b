import { VOID_AFTER_MS } from './durations.js';

interface Countdown {
  /** On the game's clock. A pause ends by itself too, so that every wait has a deadline. */
  readonly endsAt: number;
  /** The time to answer that players get in full from when the table is shown. Zero once it has been. */
  readonly owedMs: number;
}

/** The one deadline of a table. The day's warnings and computer turns are counted back from its end. */
export type Timer =
  (Countdown & { readonly kind: 'running' }) | (Countdown & { readonly kind: 'paused'; readonly leftMs: number });

export function timerUntil(endsAt: number): Timer {
  return { kind: 'running', endsAt, owedMs: 0 };
}

/** Time to answer something, which does not run out before the table has shown it. */
export function timerToAnswer(startsAt: number, lengthMs: number): Timer {
  return { kind: 'running', endsAt: startsAt + lengthMs, owedMs: lengthMs };
}

export function timeLeft(timer: Timer, now: number): number {
  return timer.kind === 'paused' ? timer.leftMs : Math.max(0, timer.endsAt - now);
}

/** After a restart or an outage, a timer keeps its end only within bounds: the time that was saved is not trusted. */
export function leftWithin({ endsAt }: Timer, now: number, leastMs: number, mostMs: number): number {
  return Math.min(Math.max(endsAt - now, leastMs), mostMs);
}

export function paused(timer: Timer, now: number, pauseMs: number): Timer {
  return { kind: 'paused', endsAt: now + pauseMs, owedMs: timer.owedMs, leftMs: timeLeft(timer, now) };
}

export function unpaused(timer: Timer, now: number, leastMs: number): Timer {
  return { kind: 'running', endsAt: now + Math.max(leastMs, timeLeft(timer, now)), owedMs: timer.owedMs };
}

export const awaitsShowing = (timer: Timer): boolean => timer.kind === 'running' && timer.owedMs > 0;

export function shownAt(timer: Timer, now: number): Timer {
  return timerUntil(Math.max(timer.endsAt, now + timer.owedMs));
}

/** A table that Discord never shows is given up, and not played unseen. */
export function dueAt(timer: Timer): number {
  return awaitsShowing(timer) ? timer.endsAt + VOID_AFTER_MS : timer.endsAt;
}
