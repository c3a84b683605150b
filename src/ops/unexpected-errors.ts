import type { Logger } from 'pino';

const LOGGED_PER_MINUTE = 10;

/**
 * Logs what nobody caught, and lets the process go on. Exiting would interrupt every server's game for a problem in one,
 * and if the resumed game met the problem again, each restart would spend one of Discord's 1,000 logins a day.
 * Returns a reader of the count so far.
 */
export function surviveUnexpectedErrors(log: Logger): () => number {
  let total = 0;
  let thisMinute = 0;

  const report = (error: unknown): void => {
    total += 1;
    thisMinute += 1;
    // Anything can be thrown, and only an Error is known to be logged without secrets.
    const err = error instanceof Error ? error : new Error(`A value of type ${typeof error} was thrown`);
    if (thisMinute <= LOGGED_PER_MINUTE) log.error({ err }, 'Unexpected error. The bot goes on.');
  };
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);

  setInterval(() => {
    const unlogged = thisMinute - LOGGED_PER_MINUTE;
    if (unlogged > 0) log.error({ unlogged }, 'More unexpected errors in the last minute were not logged.');
    thisMinute = 0;
  }, 60_000).unref();

  return () => total;
}
