import { setTimeout as sleep } from 'node:timers/promises';
import { FairQueue } from '../../lib/fair-queue.js';

/** When requests must wait, a game's next step goes first. */
export const PRIORITY = { prompt: 2, card: 1, cosmetic: 0 } as const;
export type Priority = (typeof PRIORITY)[keyof typeof PRIORITY];

/** Requests bunch up on the way, so less than the limit is let through. */
const SHARE_OF_LIMIT = 0.8;
const TURNS_PER_SECOND = 10;

/** Orders the requests that count against Discord's global limit. discord.js alone would serve them as they came. */
export class RateLimiter {
  private readonly queue: FairQueue;
  /** Each turn keeps its place for this long. The queue's own `interval` would follow the system's clock. */
  private readonly turnMs: number;

  constructor(private readonly requestsPerSecond: number) {
    const concurrency = Math.ceil(requestsPerSecond / TURNS_PER_SECOND);
    this.turnMs = Math.ceil((1000 * concurrency) / (requestsPerSecond * SHARE_OF_LIMIT));
    this.queue = new FairQueue({ concurrency });
  }

  /** How long the global limit takes to allow this many requests. */
  millisecondsFor(requests: number): number {
    return (1000 * requests) / this.requestsPerSecond;
  }

  /** Resolves when one request may go. A turn that has an id can be hurried. */
  turn(guildId: string, priority: Priority, id?: string): Promise<void> {
    return new Promise((go) => void this.queue.add(guildId, () => (go(), sleep(this.turnMs)), { priority, id }));
  }

  hurry(id: string): void {
    this.queue.promote(id, PRIORITY.prompt);
  }

  close(): void {
    this.queue.close();
  }
}
