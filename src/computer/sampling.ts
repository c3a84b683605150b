import { at } from '../rules/places.js';
import type { Random } from '../rules/random.js';

const GRAIN = 2 ** 24;

/** From 0 up to, but not including, 1. */
export const fraction = (random: Random): number => random(GRAIN) / GRAIN;

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** The first of the highest. */
export function bestOf<T>(items: readonly T[], value: (item: T) => number): T {
  const values = items.map(value);
  return at(items, values.indexOf(Math.max(...values)));
}

/** Draws in proportion to weight, at even steps from one random start, which is steadier than separate draws. */
export function drawMany<T>(items: readonly T[], weight: (item: T) => number, count: number, random: Random): T[] {
  const step = sumOf(items, weight) / count;
  const drawn: T[] = [];
  let ahead = fraction(random) * step;
  for (const item of items) {
    for (ahead -= weight(item); ahead < 0 && drawn.length < count; ahead += step) drawn.push(item);
  }
  while (drawn.length < count) drawn.push(at(items, items.length - 1));
  return drawn;
}

export function drawOne<T>(items: readonly T[], weight: (item: T) => number, random: Random): T {
  return at(drawMany(items, weight, 1, random), 0);
}
