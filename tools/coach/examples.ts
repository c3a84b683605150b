// A board with what was true of it, in a form that can be scored again and again under other weights.
import { CAUSE_IDS, causesOfDoubt, logistic } from '../../src/computer/coach/doubt.js';
import { SIGN_IDS } from '../../src/computer/coach/lie-signs.js';
import type { Reading } from '../../src/computer/coach/reading.js';
import { sumOf } from '../../src/computer/sampling.js';
import type { Night } from '../../src/rules/night/night.js';
import { at } from '../../src/rules/places.js';
import { isMonster, type RoleId } from '../../src/rules/roles/registry.js';

/** People's and computers' side by side: the signs, and then the causes of doubt. */
export const WEIGHT_COUNT = 2 * (SIGN_IDS.length + CAUSE_IDS.length);
const DEALS = 500;
const EFFORT_WITHOUT_CLAIMS = 2;
/** No forecast counts as surer than this, so that one unforeseen game cannot outweigh the rest. */
const MARGIN = 0.002;

/** A weight's place, with the amount that it is multiplied by. */
type Term = readonly [index: number, amount: number];

/** Worlds that show the same signs. */
interface Group {
  readonly terms: readonly Term[];
  weight: number;
  /** By forecast: the weight of those in which it holds. */
  readonly holding: number[];
}

export interface Example {
  readonly groups: readonly Group[];
  readonly doubt: readonly Term[];
  /** By forecast. */
  readonly withoutClaims: readonly number[];
  readonly truths: readonly number[];
}

/** That each seat is an enemy, and last that none is. */
const forecastsIn = (roles: readonly RoleId[]): number[] =>
  [...roles.map(isMonster), !roles.some(isMonster)].map(Number);

export function exampleOf(reading: Reading, night: Night): Example {
  const truths = forecastsIn(night.roles());
  const add = (sums: number[], roles: readonly RoleId[], weight: number): void =>
    forecastsIn(roles).forEach((holds, index) => (sums[index] = at(sums, index) + holds * weight));
  const groups = new Map<string, Group>();
  for (const world of reading.worlds(DEALS)) {
    const amounts = new Map<number, number>();
    reading.readSigns(world, (sign, amount, byComputer) => {
      const index = 2 * sign + Number(byComputer);
      amounts.set(index, (amounts.get(index) ?? 0) + amount);
    });
    const terms = [...amounts].sort(([a], [b]) => a - b);
    const key = terms.join();
    const group = groups.get(key) ?? { terms, weight: 0, holding: truths.map(() => 0) };
    groups.set(key, group);
    group.weight += world.weight;
    add(group.holding, world.roles, world.weight);
  }
  const withoutClaims = truths.map(() => 0);
  for (const { roles, weight } of reading.withoutClaims().belief(EFFORT_WITHOUT_CLAIMS))
    add(withoutClaims, roles, weight);
  const doubt = causesOfDoubt(reading.hearing)
    .flat()
    .map((amount, index): Term => [2 * SIGN_IDS.length + index, amount]);
  return { groups: [...groups.values()], doubt, withoutClaims, truths };
}

/** Adds the slope of the example's log loss, by each weight, to `gradient`. */
export function gradientOf(example: Example, weights: Float64Array, gradient: Float64Array): void {
  const { groups, withoutClaims, truths } = example;
  const scoreOf = (terms: readonly Term[]): number => sumOf(terms, ([index, amount]) => (weights[index] ?? 0) * amount);
  const push = (terms: readonly Term[], slope: number): void => {
    for (const [index, amount] of terms) gradient[index] = (gradient[index] ?? 0) + slope * amount;
  };
  const weighed = groups.map((group) => ({ group, factor: Math.exp(scoreOf(group.terms)) }));
  const total = sumOf(weighed, ({ group, factor }) => group.weight * factor);
  const doubt = logistic(scoreOf(example.doubt));
  const forecasts = truths.map((truth, index) => {
    const believed = sumOf(weighed, ({ group, factor }) => at(group.holding, index) * factor) / total;
    const towardsDoubt = at(withoutClaims, index) - believed;
    const odds = MARGIN + (1 - 2 * MARGIN) * (believed + doubt * towardsDoubt);
    return { index, believed, towardsDoubt, slope: (odds - truth) / (odds * (1 - odds)) };
  });
  push(example.doubt, doubt * (1 - doubt) * sumOf(forecasts, ({ slope, towardsDoubt }) => slope * towardsDoubt));
  for (const { group, factor } of weighed) {
    const pull = sumOf(
      forecasts,
      ({ index, believed, slope }) => slope * (at(group.holding, index) - believed * group.weight),
    );
    push(group.terms, ((1 - doubt) * pull * factor) / total);
  }
}
