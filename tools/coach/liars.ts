// Three kinds of table. Only the first shares any of its lying with the coach.
import { fellowsIn } from '../../src/computer/explaining/claimed-sightings.js';
import { hasSecret, hidesOnlyMark, wakesHiding, withHarmlessMark } from '../../src/computer/reasoning/secrets.js';
import { names, truthIn } from '../../src/computer/reasoning/truth.js';
import { isSaidToBeMoved } from '../../src/computer/reasoning/testimony.js';
import { SEEDS } from '../../src/computer/simulation/game.js';
import { speak } from '../../src/computer/speak.js';
import { anyVillageClaim } from '../../src/computer/simulation/random-wolves.js';
import { boardAfter, emptyBoard, withClaim } from '../../src/rules/day/board.js';
import type { Claim } from '../../src/rules/day/claims.js';
import { knowledgeOf, type Board } from '../../src/rules/day/knowledge.js';
import { countOf } from '../../src/rules/deck/deck.js';
import { isHunt } from '../../src/rules/draws/oracle-questions.js';
import { dawnSigns, type Night } from '../../src/rules/night/night.js';
import { playNight, randomChooser } from '../../src/rules/night/play.js';
import { dealCards, drawSetup, type Setup } from '../../src/rules/night/setup.js';
import { at, isCenter, type Seat } from '../../src/rules/places.js';
import { pickOne, shuffled, type Random } from '../../src/rules/random.js';
import { isMonster, ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { traitsOf } from '../../src/rules/roles/traits.js';
import { ROUNDS } from '../../src/table/day/rounds.js';

export interface Day {
  readonly night: Night;
  readonly board: Board;
}

/** At a careful table, each of these happens one time in so many. */
const ONE_IN = {
  /** A villager bluffs. */
  bluff: 20,
  /** A player who has only a mark to hide lies about their role too. */
  lieForMark: 6,
  /** An enemy's story is about a fellow. */
  pact: 3,
  /** An enemy who hears that their card was moved owns up to it. */
  confession: 2,
  /** A villager who hears the same, and is now an enemy, says that they were dealt one. */
  falseConfession: 4,
} as const;
const TRIES_AT_A_STORY = 400;

export const LIARS = {
  computers: amongComputers,
  careless: (setup: Setup, random: Random): Day => amongPeople(setup, random, carelessClaim),
  careful: (setup: Setup, random: Random): Day => confessing(amongPeople(setup, random, carefulClaim), random),
};
export type Liars = keyof typeof LIARS;

/** With draws of its own, and no hunt: the coach reads none. */
function anyNight({ deck }: Setup, random: Random): Night {
  for (;;) {
    const setup = drawSetup(deck, random);
    const night = playNight(setup, dealCards(setup, random), randomChooser(random));
    if (!isHunt(night.announced)) return night;
  }
}

function amongPeople(setup: Setup, random: Random, claimOf: (day: Day, seat: Seat, random: Random) => Claim): Day {
  const night = anyNight(setup, random);
  let board = emptyBoard(setup.seats);
  for (const seat of shuffled(setup.seats, random))
    board = withClaim(board, seat, claimOf({ night, board }, seat, random));
  return { night, board };
}

/** Computer players, of whom up to a third give their seats to careful people. */
function amongComputers(setup: Setup, random: Random): Day {
  const night = anyNight(setup, random);
  const people = shuffled(setup.seats, random).slice(0, random(Math.floor(setup.seats.length / 3) + 1));
  const seeds = setup.seats.map(() => random(SEEDS));
  let board: Board = { ...emptyBoard(setup.seats), people };
  for (const round of [ROUNDS.claim, ROUNDS.stand]) {
    for (const seat of shuffled(setup.seats, random)) {
      if (!people.includes(seat))
        board = boardAfter(board, seat, speak(knowledgeOf(night, seat, board), round, at(seeds, seat)));
      else if (round === ROUNDS.claim) board = withClaim(board, seat, carefulClaim({ night, board }, seat, random));
    }
  }
  return { night, board };
}

/** Some of those who hear that their card was moved say that it was an enemy's, whether or not they heard the truth. */
function confessing({ night, board }: Day, random: Random): Day {
  const claims = board.claims.map((claim, seat) => {
    if (!isSaidToBeMoved(knowledgeOf(night, seat, board), seat)) return claim;
    const truth = truthIn(night, seat);
    const isFalse = !isMonster(truth.role);
    if (isFalse && !isMonster(night.cardAt(seat))) return claim;
    if (random(isFalse ? ONE_IN.falseConfession : ONE_IN.confession) > 0) return claim;
    // One who suspects that the move was made up does not name the fellows.
    const isFrank = !isFalse && night.cardAt(seat) !== truth.role;
    return isFrank ? truth : storyAs(night.setup, seat, isFalse ? night.cardAt(seat) : truth.role, () => true, random);
  });
  return { night, board: { ...board, claims } };
}

/** Whoever was dealt an enemy's card claims any village role, with any story. The rest hide nothing but a mark. */
function carelessClaim({ night }: Day, seat: Seat, random: Random): Claim {
  const truth = truthIn(night, seat);
  return ROLES[truth.role].team !== 'village'
    ? anyVillageClaim(night.setup, seat, random, night.announced)
    : withHarmlessMark(truth, seat);
}

/** Whoever wakes with something to hide picks a safe role, and tells a night that such a player might have had. */
function carefulClaim(day: Day, seat: Seat, random: Random): Claim {
  const { night } = day;
  const truth = truthIn(night, seat);
  const hides = wakesHiding(seat, truth, dawnSigns(night), night.faceAt(seat, 'artifact'));
  const liesOneIn = !hides ? ONE_IN.bluff : hidesOnlyMark(seat, truth) ? ONE_IN.lieForMark : 1;
  if (random(liesOneIn) > 0) return withHarmlessMark(truth, seat);
  const [fellow] = random(ONE_IN.pact) === 0 ? (fellowsIn(truth) ?? []) : [];
  // The old trick: "I swapped my fellow's card away", for the fellow to confirm by owning up.
  const swappers =
    fellow === undefined ? [] : night.setup.deck.filter((card) => !hasSecret(card) && traitsOf(card).movesOthers);
  const role = pickOne(swappers.length > 0 ? swappers : safeRoles(day, truth, random), random);
  const isTellable = (story: Claim): boolean => !wakesHiding(seat, story);
  const pact =
    fellow === undefined
      ? null
      : storyAs(night.setup, seat, role, (story) => isTellable(story) && names(story, fellow), random);
  return pact && pact.deeds.length > 0 ? pact : storyAs(night.setup, seat, role, isTellable, random);
}

/** The seat's night in another game, in which it was dealt that role. It is bare if none will do. */
function storyAs(setup: Setup, seat: Seat, role: RoleId, willDo: (story: Claim) => boolean, random: Random): Claim {
  for (let tries = 0; tries < TRIES_AT_A_STORY; tries++) {
    const deal = dealCards(setup, random);
    if (at(deal.seats, seat) !== role) continue;
    const story = truthIn(playNight(setup, deal, randomChooser(random)), seat);
    if (willDo(story)) return story;
  }
  return { role, deeds: [] };
}

/** A card that it saw in the center, its own, one that does nothing at night, or one that nobody has claimed yet. */
function safeRoles({ night, board }: Day, truth: Claim, random: Random): RoleId[] {
  const village = night.setup.deck.filter((card) => !hasSecret(card));
  const claimed = board.claims.flatMap((claim) => claim?.role ?? []);
  const free = village.filter((card) => countOf(claimed, card) < countOf(village, card));
  const seen = truth.deeds.flatMap((deed) => (deed.kind === 'looked' && isCenter(deed.place) ? deed.card : []));
  const choices = [
    village.filter((card) => seen.includes(card) || card === truth.role),
    random(2) === 0 ? village.filter((card) => traitsOf(card).deeds.length === 0) : [],
    free,
  ];
  return choices.find((roles) => roles.length > 0) ?? village;
}
