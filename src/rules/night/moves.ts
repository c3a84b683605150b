import type { Deed, Fact } from './facts.js';
import type { Night } from './night.js';
import { at, ringOf, type Place, type Seat } from '../places.js';
import type { TokenId } from '../tokens/registry.js';

/** Each card or token goes to the next place in `ring`, and the last to the first. A swap is a ring of two. */
export interface NightMove {
  readonly fact: Fact;
  readonly ring: readonly Place[];
  /** What moved, if not cards. */
  readonly token?: TokenId;
}

function movedBy({ deed, seat }: Fact): Omit<NightMove, 'fact'> | null {
  if (deed.kind === 'swapped') return { ring: deed.places };
  if (deed.kind === 'moved') return { ring: deed.seats, token: deed.token };
  if ((deed.kind !== 'shifted' && deed.kind !== 'passed') || deed.seats.length < 2) return null;
  // All who pass their cards tell of the one move.
  if (deed.kind === 'passed' && deed.seats[0] !== seat) return null;
  return { ring: ringOf(deed.seats, deed.direction) };
}

/** Whom a player who passed a card gave it to, and whose card came in return. */
export function passedBetween(
  { seats, direction }: Extract<Deed, { kind: 'passed' }>,
  seat: Seat,
): { to: Seat; from: Seat } {
  const ring = ringOf(seats, direction);
  const index = ring.indexOf(seat);
  return { to: at(ring, (index + 1) % ring.length), from: at(ring, (index + ring.length - 1) % ring.length) };
}

/** In order. The result's text and its picture both number the moves from this list. */
export function movesOf(night: Night): NightMove[] {
  return night.facts.flatMap((fact) => {
    const moved = movedBy(fact);
    return moved ? [{ fact, ...moved }] : [];
  });
}
