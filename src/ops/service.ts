import type { Logger } from 'pino';
import { Failure } from '../lib/failure.js';
import { LATE, within } from '../lib/deadline.js';
import { endBySignal } from '../lib/end-by-signal.js';
import { allThreadsRespond, isAnyThreadEnding, stoppedThreadsEnded } from '../lib/thread.js';
import { isSqliteStuck } from '../store/sqlite/exit-guard.js';
import type { RunningBot, Watched } from './running-bot.js';
import type { ProcessLog } from './log.js';
import { redact } from './redact.js';
import type { Settings } from './settings.js';
import { surviveUnexpectedErrors } from './unexpected-errors.js';

// Together, these stay within the five seconds that the docs promise.
const STOP_PATIENCE_MS = 4000;
const LOG_PATIENCE_MS = 500;

/** How a bot that is starting keeps in step with its process. */
export interface StartUp {
  /** Fires when the process is to end. */
  readonly stopping: AbortSignal;
  /** It is fit to serve, once another process has stopped. */
  readonly waiting: () => void;
  /** It has its servers, and is about to log in. */
  readonly takenOver: () => Promise<void>;
}

export interface Service extends ProcessLog {
  readonly settings: Settings;
  readonly start: (startUp: StartUp) => Promise<RunningBot>;
}

/** The listeners stay: under `npm start` one Ctrl+C arrives twice, and the second must not cut the saving short. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
}

async function stop(starting: Promise<RunningBot>, log: Logger): Promise<void> {
  const stopping = starting
    .then(
      (bot) => bot.stop(),
      () => undefined,
    )
    .then(stoppedThreadsEnded);
  try {
    if ((await within(STOP_PATIENCE_MS, stopping)) === LATE) log.warn('Stopping took too long. Exiting all the same.');
  } catch (err) {
    log.error({ err }, 'Stopping failed. Exiting all the same.');
  }
}

function report(error: unknown, { settings, log }: Service): number {
  if (error instanceof Failure) {
    console.error(redact(error.message, settings.token));
    return error.exitStatus;
  }
  log.child({}, { level: 'fatal' }).fatal({ err: error }, 'The bot could not start. Run "locutor doctor" to see why.');
  return 1;
}

/** Runs the bot until a signal or an error ends it, then ends the process, whatever is still open. */
export async function runService(service: Service): Promise<never> {
  const { settings, log, output } = service;
  const signalled = stopSignal();
  const unexpectedErrors = surviveUnexpectedErrors(log);
  let serving: RunningBot | undefined;
  let hasWaited = false;
  const ended = new AbortController();
  const watched: Watched = {
    bot: () => serving,
    isTakingOver: () => hasWaited && !serving && !ended.signal.aborted,
    threadsReady: allThreadsRespond,
    unexpectedErrors,
    droppedLogLines: () => output.dropped,
  };

  async function start(): Promise<RunningBot> {
    const http = settings.http && (await (await import('./http.js')).serveHttpWhenFree(settings.http, watched, log));
    return service.start({
      stopping: ended.signal,
      waiting: () => (hasWaited = true),
      takenOver: async () => http?.takenOver(),
    });
  }

  const starting = start();
  let exitStatus = 0;
  try {
    let ending: RunningBot | Failure | NodeJS.Signals = await Promise.race([starting, signalled]);
    if (typeof ending !== 'string') {
      serving = ending;
      // A quiet log still shows the link: without it nobody can add the bot.
      const announcer = settings.logLevel === 'silent' ? log : log.child({}, { level: 'info' });
      announcer.info(`Locutor is ready. Add it to a server: ${serving.inviteUrl}`);
      ending = await Promise.race([serving.failed, signalled]);
    }
    if (ending instanceof Failure) throw ending;
    log.info({ signal: ending }, 'Stopping.');
  } catch (error) {
    exitStatus = report(error, service);
  }
  serving = undefined;
  ended.abort();
  await stop(starting, log);
  const isLogStuck = (await output.finish(LOG_PATIENCE_MS)) === 'blocked';
  // Node's exit would wait for ever for a blocked write or a stuck thread. The games are saved by now.
  if (isLogStuck || isAnyThreadEnding() || isSqliteStuck()) endBySignal(exitStatus);
  process.exit(exitStatus);
}
