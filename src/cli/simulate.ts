import { Command, Option } from 'commander';
import { wholeNumber } from './shared/options.js';
import type { WolfSkill } from '../computer/simulation/series.js';

const MOST_GAMES = 1_000_000;
const LARGEST_SEED = 2 ** 32 - 1;

interface Flags {
  readonly deck: string;
  readonly games: number;
  readonly seed: number;
  readonly wolves: WolfSkill;
  readonly json?: true;
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description("Play a deck at a table of computer players, and give each team's share of wins")
    .requiredOption(
      '--deck <roles>',
      'its cards, such as "2 werewolves, seer, robber, 2 villagers": three more than players',
    )
    .option('--games <number>', 'how many games to play', wholeNumber(1, MOST_GAMES), 500)
    .option('--seed <number>', 'the same seed plays the same games', wholeNumber(0, LARGEST_SEED), 1)
    .addOption(
      new Option('--wolves <skill>', '"random" werewolves make any claim at all')
        .choices(['best', 'random'] satisfies WolfSkill[])
        .default('best'),
    )
    .option('--json', 'print the result as JSON')
    .action(async ({ deck, games, seed, wolves, json }: Flags) => {
      const { SingleBar } = await import('cli-progress');
      const { readDeck } = await import('../computer/simulation/read-deck.js');
      const { reportOf, reportText } = await import('../computer/simulation/report.js');
      const { playSeries } = await import('../computer/simulation/series.js');
      const series = { deck: readDeck(deck).deck, games, seed, wolves };
      // It draws only on a terminal.
      const bar = new SingleBar({
        stream: process.stderr,
        format: '{bar} {value}/{total} games, {eta_formatted} left',
        etaBuffer: 100,
        clearOnComplete: true,
        linewrap: true,
      });
      bar.start(games, 0);
      const wins = playSeries(series, () => bar.increment());
      bar.stop();
      const report = reportOf(series, wins);
      console.log(json ? JSON.stringify(report) : reportText(report));
    });
}
