import { LRUCache } from 'lru-cache';

export interface Rate {
  readonly count: number;
  readonly perMs: number;
}

const REMEMBERED_KEYS = 20_000;

/** Allows each key so many turns in any stretch of that length. A turn that is refused does not count. */
export class RateLimit {
  /** With `max`, the cache would take room for all its keys at once, and each voice connection has a limit. */
  private readonly turns = new LRUCache<string, number[]>({ maxSize: REMEMBERED_KEYS, sizeCalculation: () => 1 });

  constructor(
    private readonly rate: Rate,
    private readonly clock: { now(): number } = performance,
  ) {}

  take(key: string): boolean {
    if (this.waitMs(key) > 0) return false;
    this.turns.set(key, [...(this.turns.get(key) ?? []), this.clock.now()].slice(-this.rate.count));
    return true;
  }

  /** How long until the key has a turn again. Zero if it has one now. */
  waitMs(key: string): number {
    const oldest = this.turns.get(key)?.at(-this.rate.count);
    return oldest === undefined ? 0 : Math.max(0, oldest + this.rate.perMs - this.clock.now());
  }
}
