import { Failure } from '../../lib/failure.js';
import { redact } from '../redact.js';
import { inspectSettings } from '../settings.js';
import { type Check, runChecks } from './checks.js';

const COLUMN = 10;

function row([name, finding]: Check): string {
  const fix = 'fix' in finding && finding.fix ? `\nFix: ${finding.fix}` : '';
  const text = `${finding.detail}${fix}`.replaceAll('\n', `\n${' '.repeat(2 * COLUMN)}`);
  return (finding.status === 'fault' ? 'FAULT' : finding.status).padEnd(COLUMN) + name.padEnd(COLUMN) + text;
}

/** Prints every check, then throws a Failure if any found a fault. */
export async function doctor(): Promise<void> {
  const inspection = inspectSettings();
  let faults = 0;
  for await (const check of runChecks(inspection)) {
    if (check[1].status === 'fault') faults += 1;
    console.log(redact(row(check), inspection.token));
  }
  console.log();
  if (faults > 0) throw new Failure(faults === 1 ? 'There is 1 fault to mend.' : `There are ${faults} faults to mend.`);
  console.log('Locutor is ready to start.');
}
