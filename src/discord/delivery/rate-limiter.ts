import PQueue from 'p-queue';

/** When requests must wait, a game's next step goes first. The gaps leave room to rank servers within each. */
export const PRIORITY = { prompt: 2000, card: 1000, cosmetic: 0 } as const;
export type Priority = (typeof PRIORITY)[keyof typeof PRIORITY];

/** Requests bunch up on the way, so less than the limit is let through. */
const SHARE_OF_LIMIT = 0.8;
const TURNS_PER_SECOND = 10;

/**
 * Orders the requests that count against Discord's global limit. discord.js alone would serve them as they came.
 * Each request that a server already has waiting puts its next one further back, so a busy server delays only itself.
 */
export class RateLimiter {
  private readonly queue: PQueue;
  private readonly waitingByServer = new Map<string, number>();
  /** How far back each named request was put. */
  private readonly ranks = new Map<string, number>();

  constructor(private readonly requestsPerSecond: number) {
    const intervalCap = Math.ceil(requestsPerSecond / TURNS_PER_SECOND);
    const interval = Math.ceil((1000 * intervalCap) / (requestsPerSecond * SHARE_OF_LIMIT));
    this.queue = new PQueue({ intervalCap, interval, strict: true });
  }

  /** How long the global limit takes to allow this many requests. */
  millisecondsFor(requests: number): number {
    return (1000 * requests) / this.requestsPerSecond;
  }

  /** Resolves when one request may go. Whoever names its place in the queue can `hurry` it. */
  async turn(guildId: string, priority: Priority, id?: string): Promise<void> {
    const rank = this.waitingByServer.get(guildId) ?? 0;
    this.waitingByServer.set(guildId, rank + 1);
    if (id) this.ranks.set(id, rank);
    await this.queue.add(() => this.leave(guildId, id), { priority: priority - rank, id });
  }

  hurry(id: string): void {
    const rank = this.ranks.get(id);
    if (rank !== undefined) this.queue.setPriority(id, PRIORITY.prompt - rank);
  }

  close(): void {
    this.queue.pause();
    this.queue.clear();
  }

  private leave(guildId: string, id: string | undefined): void {
    const others = (this.waitingByServer.get(guildId) ?? 1) - 1;
    if (others > 0) this.waitingByServer.set(guildId, others);
    else this.waitingByServer.delete(guildId);
    if (id) this.ranks.delete(id);
  }
}
