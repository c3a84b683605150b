import { inWakeOrder } from '../../src/rules/deck/deck.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { seededRandom } from '../../src/lib/seeded-random.js';

/** A seeded random source whose next shuffle can be told what to deal. */
export function stackedDeck(seed = 1) {
  const seeded = seededRandom(seed);
  let draws: { bound: number; value: number }[] = [];
  return {
    random: (bound: number) => (draws[0]?.bound === bound ? draws.shift()!.value : seeded(bound)),
    /** `cards` are the seats' in order, then the three of the center. */
    stack(cards: readonly RoleId[]) {
      const pile = inWakeOrder(cards);
      draws = [];
      for (let last = pile.length - 1; last > 0; last--) {
        const value = pile.indexOf(cards[last]!);
        [pile[value], pile[last]] = [pile[last]!, pile[value]!];
        draws.push({ bound: last + 1, value });
      }
    },
  };
}
