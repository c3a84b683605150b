import { setTimeout as sleep } from 'node:timers/promises';
import { isStoreError, storeError } from './errors.js';

/** Nothing is started or committed later than this after it was asked for. */
export const DEADLINE_MS = 2000;
/** How much longer a caller waits for a commit that is under way. With the deadline, it is within Discord's 3 s. */
export const GRACE_MS = 400;
const RETRY_MS = 25;
const PATIENCE_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The deadlines here take the place of Prisma's. Its errors are kept short, so that they quote no query. */
export const PRISMA_WITHOUT_DEADLINE = {
  errorFormat: 'minimal',
  transactionOptions: { maxWait: LONGEST_TIMER_MS, timeout: LONGEST_TIMER_MS },
} as const;

/** Milliseconds on a clock that all threads share and that nobody can set. */
export function now(): number {
  return Number(process.hrtime.bigint() / 1_000_000n);
}

export function checkDeadline(deadline: number): void {
  if (now() >= deadline) throw storeError('slow');
}

export async function waitingOutLocks<T>(attempt: () => Promise<T> | T, deadline = now() + PATIENCE_MS): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isStoreError(error, 'locked') || now() + 2 * RETRY_MS >= deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}
