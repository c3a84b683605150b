import type { Route } from './route.js';

export interface Answer {
  status: number;
  body?: object;
  headers?: Record<string, string>;
  injected?: boolean;
}

interface Window {
  used: number;
  endsAt: number;
}

const GLOBAL_LIMIT = 50;
const FOLLOW_UPS = { limit: 30, windowMs: 60_000 };

export function tooManyRequests(waitMs: number, scope: 'user' | 'global' | 'shared'): Answer {
  const global = scope === 'global';
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: waitMs / 1000, global },
    headers: {
      'Retry-After': String(Math.ceil(waitMs / 1000)),
      'X-RateLimit-Scope': scope,
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
  };
}

export class RateLimits {
  /** Oldest first, so that finished windows can be swept from the front. */
  private readonly windows = new Map<string, Window>();

  /** Spends one request. Gives the bucket's headers, and the 429 if there was none to spend. */
  take({ bucket }: Route, params: Record<string, string>): { headers: Record<string, string>; refusal?: Answer } {
    const now = Date.now();
    if (!params.token) {
      const global = this.spend('global', 1000, now);
      if (global.used > GLOBAL_LIMIT) return { headers: {}, refusal: tooManyRequests(global.endsAt - now, 'global') };
    }
    if (!bucket) return { headers: {} };
    const { used, endsAt } = this.spend(`${bucket.name} ${params.token ?? params.channel}`, bucket.windowMs, now);
    const headers = {
      'X-RateLimit-Limit': String(bucket.limit),
      'X-RateLimit-Remaining': String(Math.max(0, bucket.limit - used)),
      'X-RateLimit-Reset': String(endsAt / 1000),
      'X-RateLimit-Reset-After': String((endsAt - now) / 1000),
      'X-RateLimit-Bucket': bucket.name,
    };
    return { headers, refusal: used > bucket.limit ? tooManyRequests(endsAt - now, 'user') : undefined };
  }

  /** Follow-ups share a limit for their channel, whoever they are for. No header tells of it before it is met. */
  takeFollowUp(channelId: string): Answer | undefined {
    const now = Date.now();
    const { used, endsAt } = this.spend(`follow-ups ${channelId}`, FOLLOW_UPS.windowMs, now);
    return used > FOLLOW_UPS.limit ? tooManyRequests(endsAt - now, 'shared') : undefined;
  }

  private spend(key: string, windowMs: number, now: number): Window {
    for (const [oldKey, { endsAt }] of this.windows) {
      if (endsAt > now) break;
      this.windows.delete(oldKey);
    }
    let window = this.windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + windowMs };
      this.windows.delete(key);
      this.windows.set(key, window);
    }
    window.used++;
    return window;
  }
}
