// How honest and how quick the coach is, on simulated games:
// npm run bench:coach -- [--forecasts N] [--seed N] [--deck ROLES] [PRESET...]
import { parseArgs } from 'node:util';
import { readDeck } from '../../src/computer/simulation/read-deck.js';
import { at } from '../../src/rules/places.js';
import { calibrationOf, FEWEST_HIGH, gapOf, meetsGoals, type Calibration, type Forecast } from './calibration.js';
import { adviceAt, rowsAt, type AdviceForecast, type Row } from './rows.js';
import { EXTREME_TABLES, wholeNumber } from './tables.js';

const NOISY = 0.1;

const { values, positionals } = parseArgs({
  options: {
    forecasts: { type: 'string', default: '600' },
    seed: { type: 'string', default: '777' },
    deck: { type: 'string' },
  },
  allowPositionals: true,
});
const [forecasts, seed] = [wholeNumber('--forecasts', values.forecasts), wholeNumber('--seed', values.seed)];
const unknown = positionals.find((preset) => !EXTREME_TABLES.some((table) => table.preset === preset));
if (unknown !== undefined) throw new Error(`There is no preset ${unknown}.`);
const tables = values.deck
  ? [{ name: 'deck', setup: readDeck(values.deck) }]
  : EXTREME_TABLES.filter(({ preset }) => positionals.length === 0 || positionals.includes(preset));

const results: (Calibration & { line: string })[] = [];
function report(name: string, said: readonly Forecast[]): void {
  const result = calibrationOf(said);
  const { count, gap, high } = result;
  const highs =
    high.count > 0 ? `${high.count} said ${high.said.toFixed(2)}, true ${high.happened.toFixed(2)}` : 'none';
  const line = `${name.padEnd(44)}${String(count).padStart(6)} forecasts, gap ${gap.toFixed(3)}; of 60% or more, ${highs}`;
  if (count === 0) return;
  results.push({ ...result, line });
  console.log(meetsGoals(result) ? line : `${line}  MISSED`);
}

const percentile = (numbers: readonly number[], share: number): string =>
  at(
    numbers.toSorted((a, b) => a - b),
    Math.floor(share * (numbers.length - 1)),
  ).toFixed(0);

const advice: AdviceForecast[] = [];
for (const { name, setup } of tables) {
  const rows: Row[] = [];
  for (const row of rowsAt(setup, forecasts, seed)) {
    report(`${name}: ${row.name}`, row.players);
    rows.push(row);
  }
  report(
    `${name}: no enemy`,
    rows.flatMap(({ noEnemy }) => noEnemy),
  );
  const own = adviceAt(setup, Math.ceil(forecasts / 2), seed);
  report(`${name}: best vote`, own);
  advice.push(...own);
  const [noise, cpuMs] = [rows.flatMap((row) => row.noise), rows.flatMap((row) => row.cpuMs)];
  console.log(
    `${name}: another seed moved some odds by over ${NOISY} on ${noise.filter((shift) => shift > NOISY).length} of ${noise.length} boards.`,
    `CPU for a reading: median ${percentile(cpuMs, 0.5)} ms, 95th percentile ${percentile(cpuMs, 0.95)} ms\n`,
  );
}
for (const name of new Set(advice.map(({ row }) => row))) {
  report(
    `best vote: ${name}`,
    advice.filter(({ row }) => row === name),
  );
}

const missed = results.filter((result) => !meetsGoals(result));
const [widest] = results.toSorted((a, b) => b.gap - a.gap);
const [surest] = results.filter(({ high }) => high.count >= FEWEST_HIGH).sort((a, b) => gapOf(b.high) - gapOf(a.high));
console.log(`\n${missed.length} of ${results.length} rows missed a goal. The worst gap, and the worst high odds:`);
for (const worst of [widest, surest]) if (worst) console.log(worst.line);
if (missed.length > 0) process.exitCode = 1;
