import fc from 'fast-check';
import { endGame } from '../../src/rules/vote/judge.js';
import { playNight, randomChooser } from '../../src/rules/night/play.js';
import { shuffled } from '../../src/rules/random.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { dealCards, drawSetup } from '../../src/rules/night/setup.js';
import { seededRandom } from '../../src/lib/seeded-random.js';

export const anyGame = fc.tuple(fc.nat(), fc.integer({ min: 3, max: 10 })).map(([seed, players]) => {
  const random = seededRandom(seed);
  const setup = drawSetup(shuffled(ROLE_IDS, random).slice(0, players + 3), random);
  const night = playNight(setup, dealCards(setup, random), randomChooser(random));
  const votes = setup.seats.map((seat) => (seat + 1 + random(players - 1)) % players);
  return endGame(night, votes);
});
