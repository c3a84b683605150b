import type { Place, Seat } from '../places.js';
import type { Draw } from './draw.js';

/** `after` is how many seats on from the actor's it is, wrapping round, and `before` how many back. */
type SeatTest = (other: { seat: Seat; own: Seat; after: number; before: number; reach: number }) => boolean;

/** A seat's public number is one more than its index, so seat 0 is odd. */
const SEAT_GROUPS = {
  any: () => true,
  even: ({ seat }) => seat % 2 === 1,
  odd: ({ seat }) => seat % 2 === 0,
  higher: ({ seat, own }) => seat > own,
  lower: ({ seat, own }) => seat < own,
  next: ({ after, reach }) => after <= reach,
  previous: ({ before, reach }) => before <= reach,
  neighbours: ({ after, before, reach }) => Math.min(after, before) <= reach,
} satisfies Record<string, SeatTest>;

export type GroupName = keyof typeof SEAT_GROUPS | 'self' | 'center';
export const GROUP_NAMES = [...Object.keys(SEAT_GROUPS), 'self', 'center'] as readonly GroupName[];
/** A list is of seats that were drawn by name. */
export type Group = GroupName | readonly Seat[];

/** The seats of a draw's group, seen from `own`, which is in no group but `self`. Null sees it from nobody's seat. */
export function seatsIn({ group, reach = 1 }: Draw, own: Seat | null, players: number): Seat[] {
  if (group === undefined || group === 'center') return [];
  if (group === 'self') return own === null ? [] : [own];
  const from = own ?? 0;
  const seats: Seat[] = [];
  for (let seat = 0; seat < players; seat++) {
    const after = (seat - from + players) % players;
    const isIn =
      typeof group === 'string'
        ? SEAT_GROUPS[group]({ seat, own: from, after, before: players - after, reach })
        : group.includes(seat);
    if (isIn && seat !== own) seats.push(seat);
  }
  return seats;
}

export function placesIn(
  draw: Draw,
  own: Seat,
  { seats, center }: { readonly seats: readonly Seat[]; readonly center: readonly Place[] },
): readonly Place[] {
  return draw.group === 'center' ? center : seatsIn(draw, own, seats.length);
}
