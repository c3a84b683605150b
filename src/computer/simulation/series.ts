import type { Team } from '../../rules/roles/role.js';
import type { Deck } from '../../rules/deck/deck.js';
import { drawSetup } from '../../rules/night/setup.js';
import { byTeam } from '../../rules/teams/registry.js';
import { seededRandom } from '../../lib/seeded-random.js';
import { COMPUTERS, playGame, SEEDS } from './game.js';
import { randomWolfClaims } from './random-wolves.js';

export type WolfSkill = 'best' | 'random';

export interface Series {
  readonly deck: Deck;
  readonly games: number;
  readonly seed: number;
  readonly wolves: WolfSkill;
}

export function* gamesOf(
  { deck, games, seed, wolves }: Series,
  skip: number = 0,
): Generator<ReturnType<typeof playGame>> {
  const seeds = seededRandom(seed);
  const claimRandom = seededRandom(seeds(SEEDS));
  const players = wolves === 'random' ? { ...COMPUTERS, monsterClaim: randomWolfClaims(claimRandom) } : COMPUTERS;
  // Each game has a seed of its own, so that two series that differ in their players get the same deals.
  for (let game = 0; game < games; game++) {
    const random = seededRandom(seeds(SEEDS));
    if (game >= skip) yield playGame(drawSetup(deck, random), random, players);
  }
}

/** How many games each team won. Two teams can win one game, and so can none. */
export function playSeries(series: Series, onGame?: () => void): Record<Team, number> {
  const wins = byTeam(() => 0);
  for (const { outcome } of gamesOf(series)) {
    for (const team of outcome.teams) wins[team]++;
    onGame?.();
  }
  return wins;
}
