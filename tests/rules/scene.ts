import fc from 'fast-check';
import { replayRecord } from '../../src/replay/replay.js';
import { summaryOf } from '../../src/cli/replay/summary.js';
import { ARTIFACTS } from '../../src/rules/tokens/artifact.js';
import { deckFaults } from '../../src/rules/deck/deck.js';
import { endGame } from '../../src/rules/vote/judge.js';
import { playNight, randomChooser } from '../../src/rules/night/play.js';
import { DIRECTIONS } from '../../src/rules/places.js';
import { PASS } from '../../src/rules/night/question.js';
import { pickOne, shuffled, type Random } from '../../src/rules/random.js';
import type { GameRecord, PlayedGame, RecordEntry } from '../../src/rules/record/record.js';
import type { RecordedDraws } from '../../src/rules/record/recorded-draws.js';
import { ALIEN_ROLES } from '../../src/rules/deck/boxes.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { dealCards, drawSetup } from '../../src/rules/night/setup.js';
import type { Chooser } from '../../src/rules/night/turn.js';
import { seededRandom } from '../../src/lib/seeded-random.js';

export const cards = (text: string) => text.trim().split(/\s+/) as RoleId[];

/** From `'seer robber werewolf | villager villager tanner'` and choices such as `'0 seer c0 c1'`. */
export function record(
  deal: string,
  choices: string[] = [],
  votes?: (number | null)[],
  drawn: RecordedDraws = {},
): GameRecord {
  const [seats = [], center = []] = deal.split('|').map(cards);
  const night = choices.map((choice): RecordEntry => {
    const [seat, as, ...rest] = choice.split(' ');
    const direction = DIRECTIONS.find((each) => rest.includes(each));
    const artifact = ARTIFACTS.find((each) => rest.includes(each));
    const targets = rest.filter((each) => each !== direction && each !== artifact);
    return { seat: Number(seat), as: as as RoleId, direction, artifact, ...(targets.length > 0 && { targets }) };
  });
  return { version: 1, seats, center, night, votes: votes ?? seats.map(() => null), ...drawn };
}

export function scene(...story: Parameters<typeof record>) {
  const played = replayRecord(record(...story));
  return {
    ...played,
    ...summaryOf(played),
    verdict: played.outcome.verdict,
    deeds: (seat: number) => played.night.factsOf(seat).map((fact) => fact.deed),
    calls: (seat: number) => [...new Set(played.night.factsOf(seat).map((fact) => fact.call))],
  };
}

const BOX = ROLE_IDS.flatMap((role) => Array<RoleId>(ROLES[role].copies).fill(role));

const isAlien = (card: RoleId) => ALIEN_ROLES.includes(card);
/** Cards of one box seldom meet in a deck of all, so a third of the decks lean to the Alien box, and a third lack it. */
const PILES = [
  () => BOX,
  () => BOX.filter((card) => !isAlien(card)),
  (random: Random) => BOX.filter((card) => isAlien(card) || ROLES[card].copiesRoles || random(4) === 0),
];

function anyLegalDeck(players: number, random: Random): RoleId[] {
  const pile = pickOne(PILES, random);
  for (;;) {
    const deck = shuffled(pile(random), random).slice(0, players + 3);
    if (deckFaults(deck, players).length === 0) return deck;
  }
}

/** Players who pass one time in five, where they may. */
export function idleChooser(random: Random): Chooser {
  const eager = randomChooser(random);
  return { ...eager, choose: (question) => (!question.required && random(5) === 0 ? PASS : eager.choose(question)) };
}

export function anyGame(seed: number, players?: number): PlayedGame {
  const random = seededRandom(seed);
  const setup = drawSetup(anyLegalDeck(players ?? 3 + random(8), random), random, random(5) > 0);
  const night = playNight(setup, dealCards(setup, random), idleChooser(random));
  const votes = setup.seats.map((seat) => pickOne([null, ...setup.seats.filter((other) => other !== seat)], random));
  return endGame(night, votes);
}

/** Checks a rule on many games, of any legal deck, the same ones at every run. */
export function forAnyGame(check: (played: PlayedGame, seed: number) => void, numRuns = 600): void {
  const seeds = fc.noBias(fc.noShrink(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => check(anyGame(seed), seed)),
    { seed: 1, numRuns },
  );
}
