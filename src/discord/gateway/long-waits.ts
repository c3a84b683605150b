// discord.js waits out any rate limit in silence, even one of 23 hours.
import { RESTEvents, type RateLimitData, type REST } from 'discord.js';
import type { Logger } from 'pino';
import { adviceOn, type RateLimitWait } from '../../lib/rate-limit-advice.js';

/** A busy channel's own limit takes up to this long to pass. */
const ORDINARY_WAIT_SECONDS = 5;

export const isLong = ({ seconds }: RateLimitWait): boolean => Math.round(seconds) > ORDINARY_WAIT_SECONDS;

export function waitOf({ retryAfter, global }: RateLimitData): RateLimitWait {
  return { seconds: retryAfter / 1000, isGlobal: global };
}

/** Logs each long wait once for its route, however many requests it holds up. */
export function logLongWaits(rest: REST, log: Logger): void {
  /** By route, which has no id or token in it. */
  const loggedUntil = new Map<string, number>();

  function note(method: string, path: string, wait: RateLimitWait): void {
    const route = `${method.toUpperCase()} ${path}`;
    const endsAt = performance.now() / 1000 + wait.seconds;
    if (!isLong(wait) || endsAt <= (loggedUntil.get(route) ?? 0)) return;
    loggedUntil.set(route, endsAt + ORDINARY_WAIT_SECONDS);
    const { detail, fix } = adviceOn(wait);
    log.warn({ route, seconds: Math.round(wait.seconds) }, `${detail} ${fix}`);
  }

  // This event tells only of the limits that the library foresees, and not of a 429.
  rest.on(RESTEvents.RateLimited, (limit) => note(limit.method, limit.route, waitOf(limit)));
  rest.on(RESTEvents.Response, ({ method, route }, { status, headers }) => {
    if (status !== 429) return;
    note(method, route, { seconds: Number(headers.get('Retry-After')), isGlobal: headers.has('X-RateLimit-Global') });
  });
}
