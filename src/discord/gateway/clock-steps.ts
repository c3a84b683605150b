// discord.js notes the end of a rate limit as a date, and takes no other clock. After the system's clock is set back, it
// would hold messages for as long as the step, and games would be void. So no wait may last longer than Discord asked.
import { RESTEvents, type RateLimitData, type REST, type ResponseLike } from 'discord.js';

/** More than the library's own waits, which keep it under the global limit and last a second at most. */
const MARGIN_MS = 2000;

/** When the last limit that Discord has told of ends, by `performance.now()`. */
let limitsEndAt = 0;

export function noteLimit({ headers }: ResponseLike): void {
  const seconds = headers.get(headers.has('X-RateLimit-Global') ? 'Retry-After' : 'X-RateLimit-Reset-After');
  limitsEndAt = Math.max(limitsEndAt, performance.now() + (Number(seconds) || 0) * 1000);
}

const isFalseWait = ({ timeToReset }: RateLimitData): boolean =>
  timeToReset > Math.max(0, limitsEndAt - performance.now()) + MARGIN_MS;

/** The request fails as after a network error, so whoever made it tries again. */
export function refuseFalseWait(limit: RateLimitData): void {
  if (isFalseWait(limit)) throw new Error("A request was held up because the system's clock was set back");
}

/** Lets the next try through. Discord tells of each true limit again in its next answer. */
export function forgetLimitsAtFalseWait(rest: REST): void {
  rest.on(RESTEvents.RateLimited, (limit) => {
    if (!isFalseWait(limit)) return;
    rest.handlers.clear();
    rest.globalReset = -1;
    rest.globalDelay = null;
  });
}
