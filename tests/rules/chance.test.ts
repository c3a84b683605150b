import { expect, test } from 'vitest';
import { centerPlace } from '../../src/rules/places.js';
import { actionsFor, one, randomAction, two, type Question } from '../../src/rules/night/question.js';
import { shuffled, type Random } from '../../src/rules/random.js';
import { dealCards, setUp } from '../../src/rules/night/setup.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { cards } from './scene.js';

function count(draws: number, draw: (random: Random) => string): Map<string, number> {
  const random = seededRandom(7);
  const counts = new Map<string, number>();
  for (let index = 0; index < draws; index++) {
    const key = draw(random);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Pearson's statistic over its 99.9th percentile, by Wilson and Hilferty's formula: a fair draw stays below 1. */
function unfairness(counts: Map<string, number>, cells: number, chanceOf = (_key: string) => 1 / cells): number {
  expect(counts.size).toBe(cells);
  const draws = [...counts.values()].reduce((sum, each) => sum + each);
  let chiSquare = 0;
  for (const [key, seen] of counts) chiSquare += (seen - draws * chanceOf(key)) ** 2 / (draws * chanceOf(key));
  const spread = 2 / (9 * (cells - 1));
  return chiSquare / ((cells - 1) * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3);
}

const SIX = cards('werewolf seer robber troublemaker villager tanner');

test('all 720 deals of six different cards are equally likely', () => {
  const setup = setUp(SIX);
  const counts = count(72_000, (random) => Object.values(dealCards(setup, random)).join());
  expect(unfairness(counts, 720)).toBeLessThan(1);
});

test('the same measure catches a shuffle that is slightly off', () => {
  const counts = count(72_000, (random) => shuffled(SIX, (bound) => random(32) % bound).join());
  expect(unfairness(counts, 720)).toBeGreaterThan(1);
});

test('twin cards sit side by side no more and no less than chance has it', () => {
  const setup = setUp(
    cards('werewolf werewolf mason mason seer robber troublemaker drunk insomniac hunter tanner minion villager'),
  );
  const gaps = count(40_000, (random) => {
    const { seats } = dealCards(setup, random);
    const gap = seats.lastIndexOf('werewolf') - seats.indexOf('werewolf');
    return String(Math.min(gap, 10 - gap));
  });
  // Of the 78 pairs of places, 33 involve the center, 5 face each other, and 10 lie at each other distance.
  expect(unfairness(gaps, 6, (gap) => [33, 10, 10, 10, 10, 5][Number(gap)]! / 78)).toBeLessThan(1);
});

test('a choice left to chance takes every legal action equally often', () => {
  const options = [one([1, 2]), two([0, 1, 2, 3].map(centerPlace))];
  const question: Question = { seat: 0, as: 'seer', step: 0, required: true, options };
  const counts = count(16_000, (random) => randomAction(question, random).map(String).sort().join());
  expect([...counts.keys()].sort()).toEqual(actionsFor(question).map(String).sort());
  expect(unfairness(counts, 2 + 6)).toBeLessThan(1);
});
