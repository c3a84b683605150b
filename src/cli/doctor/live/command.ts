import { homedir } from 'node:os';
import { findingRow, requireNoProblems } from '../doctor.js';
import { MANIFEST } from '../../../ops/manifest.js';
import { redact } from '../../../ops/redact.js';
import { readSettings } from '../../../ops/settings.js';
import { createPainter } from '../../../picture/painter.js';
import { LiveCheck, type LiveCheckTarget } from './live-check.js';
import type { StepResult } from './steps.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const TIME_COLUMN = 9;

/** The steps name no id or person themselves, but a library's error may. */
export function resultRow({ name, finding, ms }: StepResult, token: string): string {
  const time = ms === undefined ? '' : `${(ms / 1000).toFixed(2)} s`;
  const row = redact(findingRow([name, finding], time.padEnd(TIME_COLUMN)), token).replace(/\d{17,20}/g, '[id]');
  return homedir().length > 1 ? row.replaceAll(homedir(), '~') : row;
}

/** Prints each step's result, then throws a Failure if any found a problem. */
export async function liveCheck(target: LiveCheckTarget): Promise<void> {
  const settings = readSettings();
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Not `once`: npm passes on the Ctrl+C that the terminal has already sent.
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  const painter = createPainter();
  let problems = 0;
  const report = (result: StepResult): void => {
    if (result.finding.status === 'problem') problems++;
    console.log(resultRow(result, settings.token));
  };

  const { versions, platform, arch } = process;
  const where = settings.apiUrl ? 'DISCORD_API_URL' : 'Discord';
  console.log(`Locutor ${MANIFEST.version}, Node ${versions.node}, ${platform}-${arch}: live check on ${where}\n`);
  try {
    const interrupted = interruption.signal;
    await new LiveCheck({ ...target, settings, painter, report, prompt: console.error, interrupted }).run();
  } finally {
    await painter.close();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
  requireNoProblems(problems);
  console.log('The live check passed.');
}
