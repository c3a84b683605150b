// The tables from which draws are made. One table serves to draw, to check a record, and to list what can be said.
import { combinations, type Seat } from '../places.js';
import { pickOne, type Random } from '../random.js';
import type { Circle, Team } from '../roles/role.js';
import type { Draw } from './draw.js';
import type { GroupName } from './groups.js';

/** All that a draw may know of its game. */
export interface DeckFacts {
  readonly players: number;
  /** Whether a card of the deck is in that circle. */
  readonly has: (circle: Circle) => boolean;
  /** The team of each card. */
  readonly teams: readonly Team[];
}

/** A value, or a list of lots that are each as likely. */
export type Lot<T> = T | readonly Lot<T>[];
type Details = Omit<Draw, 'do'>;

/** One row of a table. */
export interface Variant {
  readonly weight: number;
  readonly do: Draw['do'];
  /** How many choices in a row it leaves time for, if not one. */
  readonly steps?: number;
  readonly suits?: (deck: DeckFacts) => boolean;
  /** The rest of the draw. */
  readonly details?: (deck: DeckFacts) => Lot<Details>;
}

const MOST_NAMED = 3;

export const seatsOf = ({ players }: DeckFacts): Seat[] => [...Array(players).keys()];
export const groups = (...names: GroupName[]): Details[] => names.map((group) => ({ group }));
export const counts = (...numbers: number[]): Details[] => numbers.map((count) => (count > 1 ? { count } : {}));
/** The groups from which a power most often picks one card. */
export const USUAL_GROUPS = groups('any', 'even', 'odd', 'next', 'previous', 'neighbours');

/** One to three seats, each size as likely, but at most half the table. */
export function namedSeats(deck: DeckFacts, without: readonly Seat[] = []): Seat[][][] {
  const from = seatsOf(deck).filter((seat) => !without.includes(seat));
  const most = Math.min(MOST_NAMED, Math.floor(deck.players / 2));
  return Array.from({ length: most }, (_, index) => combinations(from, index + 1));
}

export const namedGroups = (deck: DeckFacts, without?: readonly Seat[]): Lot<Details> =>
  namedSeats(deck, without).map((ofOneSize) => ofOneSize.map((group) => ({ group })));

const isList = <T>(lot: Lot<T>): lot is readonly Lot<T>[] => Array.isArray(lot);

/** The same lot, with more details in each of its values. */
export const each = (lot: Lot<Details>, more: Details): Lot<Details> =>
  isList(lot) ? lot.map((inner) => each(inner, more)) : { ...more, ...lot };

export const drawLot = <T>(lot: Lot<T>, random: Random): T =>
  isList(lot) ? drawLot(pickOne(lot, random), random) : lot;

export const valuesOf = <T>(lot: Lot<T>): T[] => (isList(lot) ? lot.flatMap((inner) => valuesOf(inner)) : [lot]);

const suited = (table: readonly Variant[], deck: DeckFacts): Variant[] =>
  table.filter(({ suits }) => suits?.(deck) ?? true);

export function drawVariant(table: readonly Variant[], deck: DeckFacts, random: Random): Draw {
  const tickets = suited(table, deck).flatMap((row) => Array<Variant>(row.weight).fill(row));
  const row = pickOne(tickets, random);
  return { do: row.do, ...drawLot(row.details?.(deck) ?? {}, random) };
}

/** Every draw that the table can give to this deck. */
export function allDraws(table: readonly Variant[], deck: DeckFacts): Draw[] {
  return suited(table, deck).flatMap((row) =>
    valuesOf(row.details?.(deck) ?? {}).map((rest) => ({ do: row.do, ...rest })),
  );
}
