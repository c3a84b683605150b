import { Failure } from '../../lib/failure.js';
import { redact } from '../../ops/redact.js';
import { inspectSettings } from '../../ops/settings.js';
import { type Check, runChecks } from './checks.js';

const COLUMN = 10;

/** `beforeDetail` is an extra column, between the name and the detail. */
export function findingRow([name, finding]: Check, beforeDetail: string = ''): string {
  const fix = 'fix' in finding && finding.fix ? `\nFix: ${finding.fix}` : '';
  const text = `${finding.detail}${fix}`.replaceAll('\n', `\n${' '.repeat(2 * COLUMN + beforeDetail.length)}`);
  return (
    (finding.status === 'problem' ? 'PROBLEM' : finding.status).padEnd(COLUMN) +
    name.padEnd(COLUMN) +
    beforeDetail +
    text
  );
}

export function requireNoProblems(count: number): void {
  console.log();
  if (count > 0) throw new Failure(count === 1 ? 'There is 1 problem to fix.' : `There are ${count} problems to fix.`);
}

/** Prints every check, then throws a Failure if any found a problem. */
export async function doctor(): Promise<void> {
  const inspection = inspectSettings();
  let problems = 0;
  for await (const check of runChecks(inspection)) {
    if (check[1].status === 'problem') problems += 1;
    console.log(redact(findingRow(check), inspection.token));
  }
  requireNoProblems(problems);
  console.log('Locutor is ready to start.');
}
