import { Command } from 'commander';

export function startCommand(): Command {
  return new Command('start')
    .description('Run the bot, with the settings of .env and the environment')
    .action(async () => {
      const { readSettings } = await import('../ops/settings.js');
      const { openLog } = await import('../ops/log.js');
      const { runService } = await import('../ops/service.js');
      const settings = readSettings();
      const { log, output } = openLog(settings);
      // The libraries take a while to load, so they load once signals and the liveness route are being answered.
      await runService({
        settings,
        log,
        output,
        start: async () => (await import('./bot.js')).startBot({ settings, log }),
      });
    });
}
