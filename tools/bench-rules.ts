// How fast the rules engine plays, and how long computer players take to decide: tsx tools/bench-rules.ts [rules|decisions]
// It measures the built code in CPU time, so run `npm run build` first.
import { pathToFileURL } from 'node:url';
import type { Players } from '../src/computer/simulation/game.js';
import { packageFile } from '../src/lib/package-files.js';
import type { Deck } from '../src/rules/deck/deck.js';
import { cpuMilliseconds } from './cpu-time.js';

const built = <Module>(path: string): Promise<Module> =>
  import(pathToFileURL(packageFile('dist', path)).href) as Promise<Module>;

const { COMPUTERS, playGame } =
  await built<typeof import('../src/computer/simulation/game.js')>('computer/simulation/game.js');
const { takeTurn } = await built<typeof import('../src/computer/turn.js')>('computer/turn.js');
const { dawnOf, judge } = await built<typeof import('../src/rules/vote/judge.js')>('rules/vote/judge.js');
const { playNight, randomChooser } = await built<typeof import('../src/rules/night/play.js')>('rules/night/play.js');
const { fixedDeck } = await built<typeof import('../src/rules/deck/presets.js')>('rules/deck/presets.js');
const { dealCards, drawSetup, setUp } =
  await built<typeof import('../src/rules/night/setup.js')>('rules/night/setup.js');
const { seededRandom } = await built<typeof import('../src/lib/seeded-random.js')>('lib/seeded-random.js');

const RANDOM_GAMES = 300_000;
const COMPUTER_GAMES = 8;
/** The CPU clock also counts the compiler's and the collector's threads, so each decision is timed at its best. */
const REPEATS = 3;
/** Thirteen different cards, the most deals that any deck has, with every kind of choice among them. */
const HARDEST: Deck = [
  'sentinel',
  'doppelganger',
  'alpha-wolf',
  'mystic-wolf',
  'minion',
  'paranormal-investigator',
  'robber',
  'witch',
  'troublemaker',
  'village-idiot',
  'revealer',
  'curator',
  'tanner',
];

/** A game is a shuffle, a night of random choices, a random vote and its verdict. */
function benchRules(): void {
  const setup = setUp(fixedDeck('first-game', 5) ?? []);
  const { seats } = setup;
  const random = seededRandom(1);
  const chooser = randomChooser(random);
  let deaths = 0;
  const spent = cpuMilliseconds(() => {
    for (let game = 0; game < RANDOM_GAMES; game++) {
      const night = playNight(setup, dealCards(setup, random), chooser);
      const votes = seats.map((seat) => (seat + 1 + random(seats.length - 1)) % seats.length);
      deaths += judge(dawnOf(night), votes).dead.length;
    }
  });
  const rate = Math.round((RANDOM_GAMES / spent) * 1000);
  console.log(`Rules: ${rate} random five-player games a second (${(deaths / RANDOM_GAMES).toFixed(2)} deaths a game)`);
}

function play(deck: Deck, seed: number, players: Players): void {
  const random = seededRandom(seed);
  playGame(drawSetup(deck, random), random, players);
}

function timeDecisions(deck: Deck): number[] {
  const times: number[] = [];
  const timed =
    <Arguments extends unknown[], Result>(decide: (...given: Arguments) => Result) =>
    (...given: Arguments): Result => {
      let result!: Result;
      const runs = Array.from({ length: REPEATS }, () => cpuMilliseconds(() => (result = decide(...given))));
      times.push(Math.min(...runs));
      return result;
    };
  const players: Players = { ...COMPUTERS, speak: timed(takeTurn), vote: timed(COMPUTERS.vote) };
  for (let game = 0; game < COMPUTER_GAMES; game++) play(deck, game, players);
  return times.sort((a, b) => a - b);
}

function benchDecisions(): void {
  const report = (name: string, deck: Deck): void => {
    const times = timeDecisions(deck);
    const quantile = (part: number): string => (times[Math.ceil(part * times.length) - 1] ?? 0).toFixed(1);
    console.log(`Decisions, ${name}: median ${quantile(0.5)} ms, 99% ${quantile(0.99)} ms, slowest ${quantile(1)} ms`);
  };
  // Untimed, so that the code is compiled by the time that it is measured, that of dusk and draws too.
  for (const deck of [HARDEST, fixedDeck('vampire', 10) ?? [], fixedDeck('alien', 10) ?? []])
    for (let game = 0; game < COMPUTER_GAMES; game++) play(deck, game, COMPUTERS);
  for (const preset of ['classic', 'mixed', 'vampire', 'alien', 'epic'] as const)
    report(`${preset} for 10`, fixedDeck(preset, 10) ?? []);
  report('hardest deck', HARDEST);
}

const only = process.argv[2];
if (only !== 'decisions') benchRules();
if (only !== 'rules') benchDecisions();
