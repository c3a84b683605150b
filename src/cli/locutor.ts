#!/usr/bin/env node
import { Command } from 'commander';
import { Failure } from '../lib/failure.js';
import { MANIFEST } from '../ops/manifest.js';
import { redact, safeError } from '../ops/redact.js';
import { databaseCommand } from './database.js';
import { demoCommand } from './demo.js';
import { doctorCommand } from './doctor.js';
import { narrateCommand } from './narrate.js';
import { replayCommand } from './replay.js';
import { refuseSwallowedFlags } from './shared/swallowed-flags.js';
import { simulateCommand } from './simulate.js';
import { siteCommand } from './site.js';
import { startCommand } from './start.js';
import { voiceCommand } from './voice.js';

const program = new Command('locutor')
  .description(MANIFEST.description)
  .version(MANIFEST.version)
  .showHelpAfterError('Run "locutor --help" to see the commands.')
  .hook('preSubcommand', (_, command) => refuseSwallowedFlags(command))
  .addCommand(startCommand())
  .addCommand(doctorCommand())
  .addCommand(demoCommand())
  .addCommand(siteCommand())
  .addCommand(narrateCommand())
  .addCommand(replayCommand())
  .addCommand(simulateCommand())
  .addCommand(voiceCommand())
  .addCommand(databaseCommand());

/** An error about the arguments quotes them, and one may be a database's URL. */
function hideSecrets(command: Command): void {
  command.configureOutput({ outputError: (text, write) => write(redact(text)) }).commands.forEach(hideSecrets);
}
hideSecrets(program);

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`The output cannot be written (${error.code}). Check that its disk has room.`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure) console.error(redact(error.message));
  else console.error(redact(error instanceof Error ? safeError(error).stack : String(error)));
  process.exitCode = error instanceof Failure ? error.exitStatus : 1;
}
