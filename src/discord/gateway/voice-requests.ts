import { RateLimit } from '../../lib/rate-limit.js';
import type { Clock } from '../../runner/ports/clock.js';

/**
 * A shard may send 120 events a minute, and signs of life take up to 30. Past that, the library holds those back too, or
 * Discord ends the session, and then every voice on the shard asks to join again.
 */
const RATE = { count: 80, perMs: 60_000 };
const SHARD = 'shard';

/** One shard's joins and leaves. Those over its rate wait their turn, and of a server's only the latest is sent. */
export class VoiceRequests {
  private readonly limit: RateLimit;
  private readonly waiting = new Map<string, () => boolean>();

  constructor(private readonly clock: Clock) {
    this.limit = new RateLimit(RATE, clock);
  }

  /** False if it was tried at once, and could not be sent. */
  ask(guildId: string, send: () => boolean): boolean {
    if (this.waiting.size === 0) {
      if (this.limit.take(SHARD)) return send();
      this.awaitTurn();
    }
    this.waiting.set(guildId, send);
    return true;
  }

  private awaitTurn(): void {
    this.clock.after(this.limit.waitMs(SHARD), () => {
      for (const [guildId, send] of this.waiting) {
        if (!this.limit.take(SHARD)) return this.awaitTurn();
        this.waiting.delete(guildId);
        send();
      }
    });
  }
}
