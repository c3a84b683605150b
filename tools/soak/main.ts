// Plays many games against the built bot, with faults and kills, and checks each. See docs/measurements.md.
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/shared/options.js';
import { soak, type SoakOptions, type SoakReport } from './soak.js';

const listed = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ') || 'none';

function describe(report: SoakReport): string {
  const { finished, stuck, wrong, mix, late } = report;
  return [
    `${report.games} games in ${report.seconds} s, ${report.atOnce} at once, seed ${report.seed}, rate limits ${report.rateLimits ? 'on' : 'off'}, machine load ${report.loadPerCore} a core`,
    `Games: ${listed({ finished, void: report.void, stuck, wrong })}`,
    `Of the finished: ${mix.narrated} narrated, ${mix.withComputers} with computer players, ${mix.withDaybreak} with cards of later boxes, ${mix.withAliens} with Alien cards`,
    `Kills: ${report.kills}. Faults: ${listed(report.faults)}`,
    `Clicks: ${report.clicks}. Answered late or never: ${late.bot} because of the bot, ${late.faults} by an injected fault, ${late.offline} while it was down`,
    `The sandbox's own longest stall: ${report.sandboxStallMs} ms`,
    `Invalid requests: ${report.invalidRequests}. Errors logged: ${listed(report.loggedErrors)}`,
    'Memory:',
    ...report.memory.map(
      ({ ended, running, kills, heapMb, rssMb }) =>
        `  ${ended} ended, ${running} running, ${kills} kills: heap ${heapMb} MB after collection, resident ${rssMb} MB`,
    ),
  ].join('\n');
}

const { json, ...options } = new Command('npm run soak --')
  .description('Plays games against the bot through the sandbox, with faults and kills. Build first.')
  .option('--games <number>', 'how many games', wholeNumber(1, 1_000_000), 1000)
  .option('--at-once <number>', 'how many run at a time', wholeNumber(1, 1000), 100)
  .option('--seed <number>', 'for the tables, the players, the faults and the kills', wholeNumber(0, 999_999_999), 1)
  .option('--kills <number>', 'how often to kill the bot; 0 shows best whether memory grows', wholeNumber(0, 1000))
  .option('--no-rate-limits', "lift Discord's rate limits")
  .option('--json', 'print the report as JSON')
  .parse()
  .opts<SoakOptions & { json?: true }>();

const report = await soak(options, (line) => console.error(line));
console.log(json ? JSON.stringify(report, null, 2) : describe(report));
process.exitCode = report.stuck + report.wrong > 0 ? 1 : 0;
