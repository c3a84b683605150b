import { Failure } from '../../lib/failure.js';
import { redact } from '../redact.js';
import { inspectSettings } from '../settings.js';
import { type Check, runChecks } from './checks.js';

const COLUMN = 10;

function row([name, finding]: Check): string {
  const fix = 'fix' in finding && finding.fix ? `\nFix: ${finding.fix}` : '';
  const text = `${finding.detail}${fix}`.replaceAll('\n', `\n${' '.repeat(2 * COLUMN)}`);
  return (finding.status === 'problem' ? 'PROBLEM' : finding.status).padEnd(COLUMN) + name.padEnd(COLUMN) + text;
}

/** Prints every check, then throws a Failure if any found a problem. */
export async function doctor(): Promise<void> {
  const inspection = inspectSettings();
  let problems = 0;
  for await (const check of runChecks(inspection)) {
    if (check[1].status === 'problem') problems += 1;
    console.log(redact(row(check), inspection.token));
  }
  console.log();
  if (problems > 0)
    throw new Failure(problems === 1 ? 'There is 1 problem to fix.' : `There are ${problems} problems to fix.`);
  console.log('Locutor is ready to start.');
}
