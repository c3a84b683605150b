import { LRUCache } from 'lru-cache';

export interface Rate {
  readonly count: number;
  readonly perMs: number;
}

const REMEMBERED_KEYS = 20_000;

/** Allows each key so many turns in any stretch of that length. A turn that is refused does not count. */
export class RateLimit {
  private readonly turns = new LRUCache<string, number[]>({ max: REMEMBERED_KEYS });

  constructor(
    private readonly rate: Rate,
    private readonly clock: { now(): number } = performance,
  ) {}

  take(key: string): boolean {
    const now = this.clock.now();
    const recent = (this.turns.get(key) ?? []).filter((time) => now - time < this.rate.perMs);
    if (recent.length >= this.rate.count) return false;
    this.turns.set(key, [...recent, now]);
    return true;
  }
}
