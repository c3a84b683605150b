import { at, type Seat } from '../../rules/places.js';
import type { Belief, Possibility, World } from '../reasoning/belief.js';
import { sumOf } from '../sampling.js';
import { moodOf } from '../voting/target.js';

/** A world that chance picked counts for at most this share, so that one lucky draw cannot make a suspect. */
const MOST_FOR_ONE = 0.02;
/** Beside all that is in the pool, no sign could make a lighter world than this matter. */
const NEGLIGIBLE = 1e-8;

interface Entry extends Possibility, Pick<World, 'sampled'> {
  readonly fullWeight: number;
  weight: number;
}

/** The worlds of several samples, taken together. */
export class Pool {
  private readonly entries: Entry[] = [];
  private total = 0;
  private lastOdds: readonly number[] | undefined;

  constructor(private readonly seats: readonly Seat[]) {}

  wouldNotice(weight: number): boolean {
    return weight > this.total * NEGLIGIBLE;
  }

  add({ roles, tokens, draws, announced, powers, sampled }: World, weight: number): void {
    this.entries.push({ roles, tokens, draws, announced, powers, sampled, fullWeight: weight, weight });
    this.total += weight;
  }

  /** Its weights add up to `share`, until it is asked again. */
  belief(share: number): Belief {
    for (const entry of this.entries) entry.weight = this.isLucky(entry) ? MOST_FOR_ONE * this.total : entry.fullWeight;
    const factor = share / sumOf(this.entries, ({ weight }) => weight);
    for (const entry of this.entries) entry.weight *= factor;
    return this.entries;
  }

  /** Whether no player's odds have moved by that much since it was last asked, and none hangs on a lucky draw. */
  settles(within: number): boolean {
    const before = this.lastOdds;
    const odds = (this.lastOdds = moodOf(this.belief(1), this.seats).monsterOdds);
    const isSteady = before?.every((each, seat) => Math.abs(each - at(odds, seat)) < within) ?? false;
    return isSteady && !this.entries.some((entry) => this.isLucky(entry));
  }

  private isLucky({ sampled, fullWeight }: Entry): boolean {
    return sampled && fullWeight > MOST_FOR_ONE * this.total;
  }
}
