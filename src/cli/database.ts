import { Command, Option } from 'commander';

interface Source {
  readonly from?: string;
}

export function databaseCommand(): Command {
  const from = new Option('--from <url>', 'the database to read (default: DATABASE_URL)');
  const database = new Command('database').description('back up the database, or move it to PostgreSQL');
  database
    .command('backup')
    .description('write a SQLite database to one new file, also while the bot runs')
    .argument('<file>', 'the file to create')
    .addOption(from)
    .action(backUp);
  database
    .command('copy')
    .description('copy everything into an empty database, while the bot is stopped')
    .requiredOption('--to <url>', 'the database to fill, such as postgresql://USER:PASSWORD@HOST/NAME')
    .addOption(from)
    .action(copy);
  return database;
}

async function sourceUrl({ from }: Source): Promise<string> {
  return from ?? (await import('../ops/settings.js')).readSettingsWithoutToken().databaseUrl;
}

async function backUp(file: string, source: Source): Promise<void> {
  const { backUpDatabase } = await import('../store/maintenance/backup.js');
  console.log(`Wrote ${await backUpDatabase(await sourceUrl(source), file)}`);
}

async function copy(options: Source & { readonly to: string }): Promise<void> {
  const { copyDatabase } = await import('../store/maintenance/copy.js');
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({ format: 'Copying {bar} {value}/{total} rows', noTTYOutput: true, notTTYSchedule: 5000 });
  const rows = await copyDatabase(await sourceUrl(options), options.to, (copied, total) => {
    if (bar.isActive) bar.update(copied);
    else bar.start(total, copied);
  }).finally(() => bar.stop());
  console.log(`Copied ${rows} rows. Set DATABASE_URL to the new database, and start the bot.`);
}
