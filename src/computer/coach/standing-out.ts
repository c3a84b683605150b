import { at, type Seat } from '../../rules/places.js';

/** Odds that differ by less are about the same. */
export const CLOSE = 0.15;

/**
 * Those with about the highest odds, the likeliest first. None if that is most of `seats`, or all of them: a list of nearly
 * everyone is no finding.
 */
export function leadersAmong(seats: readonly Seat[], odds: readonly number[]): Seat[] {
  const ranked = seats.toSorted((a, b) => at(odds, b) - at(odds, a));
  const leaders = ranked.filter((seat) => at(odds, at(ranked, 0)) - at(odds, seat) < CLOSE);
  return leaders.length < seats.length && leaders.length <= Math.max(2, seats.length / 2) ? leaders : [];
}
