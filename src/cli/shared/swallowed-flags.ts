import type { Command } from 'commander';
import { Failure } from '../../lib/failure.js';

/** npm takes the flags of `npm run demo --headless` for its own, and PowerShell drops the `--` that would stop it. */
export function refuseSwallowedFlags(command: Command): void {
  const { env } = process;
  if (env.npm_lifecycle_event !== command.name()) return;
  const taken = command.options.filter((option) => env[`npm_config_${option.name().replaceAll('-', '_')}`]);
  if (taken.length === 0) return;
  throw new Failure(
    `npm kept ${taken.map(({ long }) => long).join(', ')} for itself, as it does in PowerShell even after "--". ` +
      `Write "node . ${command.name()}" in place of "npm run ${command.name()}", with the same flags and no "--".`,
  );
}
