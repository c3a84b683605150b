import { Command } from 'commander';
import { preferSmallHeap } from '../ops/heap.js';

export function startCommand(): Command {
  return new Command('start')
    .description(
      'Run the bot, with the settings of .env and the environment. At a terminal, it asks for a missing token',
    )
    .action(async () => {
      preferSmallHeap();
      const { run } = await import('./start/run.js');
      await run();
    });
}
