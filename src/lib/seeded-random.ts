import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '../rules/random.js';

const WARM_UP_DRAWS = 12;

/** Repeatable, and so never used for a real deal. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.next();
  return (bound) => uniformInt(generator, 0, bound - 1);
}
