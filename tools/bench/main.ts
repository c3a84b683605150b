// Measures the built bot against two baselines, in about 15 minutes. See docs/measurements.md.
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/shared/options.js';
import { measureFloor, measureUsual } from './baseline.js';
import { measureOurs } from './ours.js';
import { asJson, asText, reportOf } from './report.js';
import { openRig } from './rig.js';

/** The usual way needs a whole core for not many more. */
const FEW_GAMES = 20;

const { games, json } = new Command('npm run bench --')
  .description('Plays narrated games against the bot through the sandbox, and measures it. Build first.')
  .option('--games <number>', 'how many games at once', wholeNumber(1, 1000), 200)
  .option('--json', 'print the report as JSON')
  .parse()
  .opts<{ games: number; json?: true }>();

async function stage<Result>(name: string, measure: () => Promise<Result>): Promise<Result> {
  console.error(`${name}...`);
  return measure();
}

const all = await openRig(games);
const few = games > FEW_GAMES ? await openRig(FEW_GAMES) : all;
try {
  // One after another, so that none takes CPU from the one being measured.
  const ours = await stage(`${games} whole games`, () => measureOurs(all));
  const floor = await stage('The floor', () => measureFloor(all));
  const oursFew = few === all ? ours : await stage(`${FEW_GAMES} whole games`, () => measureOurs(few));
  const usual = await stage('The usual way', () => measureUsual(few));
  const report = reportOf({ ours, oursFew, floor, usual });
  console.log(json ? asJson(report) : asText(report));
} finally {
  await Promise.all([all.close(), few.close()]);
}
