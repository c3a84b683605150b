import type { Failure } from '../lib/failure.js';

/** Only counts, with no names or ids, since anyone who can reach the HTTP port can read them. */
export interface Readings {
  readonly gamesByPhase: Readonly<Record<string, number>>;
  readonly voiceConnections: number;
  readonly servers: number;
  /** This and those below count from the start of the process. */
  readonly gamesFinished: number;
  readonly interactions: number;
  readonly rateLimited: number;
  readonly saveFailures: number;
}

/** What an operator can see of the bot, and do to it. */
export interface RunningBot {
  readonly inviteUrl: string;
  gatewayReady(): boolean;
  databaseReady(): Promise<boolean>;
  readings(): Readings;
  /** Resolves only if the bot must exit: its token was revoked, or another process took its shards. */
  readonly failed: Promise<Failure>;
  stop(): Promise<void>;
}

/** The process, as the HTTP routes see it. */
export interface Watched {
  /** Undefined while the bot starts, and once it is stopping. */
  bot(): RunningBot | undefined;
  /** True from when it begins to wait for another process's servers, until it serves them or stops. */
  isTakingOver(): boolean;
  /** False while a worker thread is late with an answer, or has hung and is not yet replaced. */
  threadsReady(): boolean;
  unexpectedErrors(): number;
  droppedLogLines(): number;
}
