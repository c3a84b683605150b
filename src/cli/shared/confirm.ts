import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { Failure } from '../../lib/failure.js';

/** Asks the person at the terminal. A script has nobody to ask, and its command stands. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^[ys]/i.test((await terminal.question(`${question} [y/N] `)).trim());
  } catch {
    throw new Failure('Cancelled.');
  } finally {
    terminal.close();
  }
}

export async function confirmOverwrite(path: string | undefined): Promise<void> {
  if (path === undefined || !existsSync(path) || (await confirm(`${path} already exists. Replace it?`))) return;
  throw new Failure(`${path} was left as it is. Name another file.`);
}
