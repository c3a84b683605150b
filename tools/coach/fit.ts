// Learns the coach's weights from simulated games, and rewrites them: npm run fit:coach -- [--games N]
// Run it after adding a role or changing how computers lie. It keeps to a seed that the benchmark does not use.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CAUSE_IDS } from '../../src/computer/coach/doubt.js';
import { SIGN_IDS } from '../../src/computer/coach/lie-signs.js';
import { publicReading, seatReading } from '../../src/computer/coach/odds.js';
import { packageFile } from '../../src/lib/package-files.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { usesAlienRules } from '../../src/rules/deck/boxes.js';
import { at } from '../../src/rules/places.js';
import { shuffled } from '../../src/rules/random.js';
import { exampleOf, gradientOf, WEIGHT_COUNT, type Example } from './examples.js';
import { LIARS } from './liars.js';
import { PRESET_TABLES, wholeNumber } from './tables.js';
import { posted, TALKS } from './talk.js';

const SEED = 31;
/** One board in this many is read from a seat. */
const FROM_SEAT = 4;
const PASSES = 12;
const BATCH = 100;
/** Adam's settings. */
const STEP = 0.1;
const MOMENTUM = 0.9;
const MEMORY = 0.99;
/** Pulls a weight that the games say little about towards 0, where the computers' own model holds. */
const RESTRAINT = 1;
/** People know this trick well, and the simulated ones try it too seldom to show what it is worth. */
const LEAST_FOR_BACKED_CONFESSION = 3.5;

const { values } = parseArgs({ options: { games: { type: 'string', default: '25' } } });
const games = wholeNumber('--games', values.games);
const random = seededRandom(SEED);

const examples: Example[] = [];
// Decks with Alien cards are left out, so that they cannot sway the readings of all the others.
for (const { name, setup } of PRESET_TABLES.filter((table) => !usesAlienRules(table.setup.deck))) {
  // A small table gives fewer forecasts, and is quicker to read.
  for (let game = 0; game < (games * 6) / setup.seats.length; game++) {
    for (const play of Object.values(LIARS)) {
      const { night, board } = play(setup, random);
      for (const talk of TALKS) {
        const heard = posted(board, talk, random);
        const seat = random(FROM_SEAT) === 0 ? random(setup.seats.length) : null;
        const reading = seat === null ? publicReading(night, heard) : seatReading(night, heard, seat);
        if (reading.hearing.claims.length > 0) examples.push(exampleOf(reading, night));
      }
    }
  }
  console.log(`${name}: ${examples.length} boards so far`);
}

const weights = new Float64Array(WEIGHT_COUNT);
const drift = new Float64Array(WEIGHT_COUNT);
const spread = new Float64Array(WEIGHT_COUNT).fill(1);
for (let pass = 0; pass < PASSES; pass++) {
  const order = shuffled(examples, random);
  for (let first = 0; first < order.length; first += BATCH) {
    const gradient = weights.map((weight) => (RESTRAINT * weight * BATCH) / order.length);
    for (const example of order.slice(first, first + BATCH)) gradientOf(example, weights, gradient);
    const step = STEP * (1 - (pass + first / order.length) / PASSES) ** 2;
    gradient.forEach((slope, index) => {
      const [mean, square] = [drift[index] ?? 0, spread[index] ?? 0];
      drift[index] = MOMENTUM * mean + (1 - MOMENTUM) * slope;
      spread[index] = MEMORY * square + (1 - MEMORY) * slope ** 2;
      weights[index] = (weights[index] ?? 0) - (step * mean) / (Math.sqrt(square) + Number.EPSILON);
    });
  }
}

const learnt = [...weights].map((weight) => Number(weight.toFixed(2)));
const trick = 2 * SIGN_IDS.indexOf('coverBacksConfession');
learnt[trick] = Math.max(at(learnt, trick), LEAST_FOR_BACKED_CONFESSION);
const table = (ids: readonly string[], first: number): string =>
  ids.map((id, row) => `  ${id}: [${[0, 1].map((by) => at(learnt, 2 * (first + row) + by)).join(', ')}],\n`).join('');
writeFileSync(
  packageFile('src', 'computer', 'coach', 'fitted-weights.ts'),
  `// Written by \`npm run fit:coach\`.
import type { CauseId } from './doubt.js';
import type { SignId } from './lie-signs.js';

type Weights<Id extends string> = Readonly<Record<Id, readonly [people: number, computers: number]>>;

/** The logarithm of how much likelier a sign is than computer players take it to be. */
export const SIGN_WEIGHTS: Weights<SignId> = {
${table(SIGN_IDS, 0)}};

/** What each cause adds to the log-odds that the claims mean nothing. */
export const DOUBT_WEIGHTS: Weights<CauseId> = {
${table(CAUSE_IDS, SIGN_IDS.length)}};
`,
);
