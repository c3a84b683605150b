import type { Seat } from '../rules/places.js';
import { catalogueOf, type Language } from './language.js';
import type { Naming } from './naming.js';

/** "A, B and C", as the language writes it. */
export function listOf(language: Language, items: readonly string[]): string {
  return catalogueOf(language).list(items);
}

export function listSeats(naming: Naming, seats: readonly Seat[]): string {
  return listOf(
    naming.language,
    seats.map((seat) => naming.seat(seat)),
  );
}
