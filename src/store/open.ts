import type { Logger } from 'pino';
import { StoreError, type GameStore, type ServerStore, type StoreErrorKind } from '../runner/ports/store.js';
import type { Shards } from '../lib/shards.js';
import { Erasure } from './erasure.js';
import { storeError } from './errors.js';
import type { Handover } from './handover.js';
import { DEFAULT_DATABASE_URL, locate } from './location.js';
import type { OperationName, Operations } from './thread/operations.js';
import { startThread } from './thread/thread.js';

export interface StoreOptions {
  readonly url?: string;
  /** Null takes no lock, so that a tool can run beside a live bot. */
  readonly shards: Shards | null;
  readonly log: Logger;
  /** How to wait for a process that has these shards. By default, only for one that is stopping. */
  readonly handover?: Handover;
  /** Called once if this process may write no more, as when another has taken its shards. It should then exit. */
  readonly onLost?: (error: StoreError) => void;
}

/** Every call settles within 2.4 s, and rejects with a StoreError. Forgetting takes that long for each of its steps. */
export interface Store extends GameStore, ServerStore {
  /** Resolves if the database can be read and no other process has taken over. */
  ping(): Promise<void>;
  /** Lets the writes already asked for finish, then gives up the lock. */
  close(): Promise<void>;
}

/** An idle process must also get its lock back after a database restart, hear of a successor, and finish a scrub. */
const HEARTBEAT_MS = 1000;

/** Creates or migrates the database, and locks the shards' servers. A problem that the operator can fix is a Failure. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { url = DEFAULT_DATABASE_URL, shards, log, handover, onLost } = options;
  const failing = new Map<OperationName, StoreErrorKind>();
  let ended: StoreError | undefined;
  let closing: Promise<void> | undefined;
  const thread = await startThread({ location: locate(url), shards, log, handover, onDeath: lose });
  const calls = thread.operationNames.map((name) => [name, (...args: unknown[]) => call(name, args)]);
  const operations = Object.fromEntries(calls) as Operations;
  const erasure = new Erasure(operations);

  function lose(error: StoreError): void {
    if (ended) return;
    ended = error;
    log.error({ fault: error.kind }, error.message);
    onLost?.(error);
  }

  /** A problem is logged when it begins, not for each of the calls that it fails. */
  async function call(name: OperationName, args: unknown[]): Promise<unknown> {
    if (ended) throw ended;
    try {
      const result = await thread.call(name, ...args);
      if (failing.delete(name)) log.info({ call: name }, 'The database works again.');
      return result;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error.kind === 'claim-lost') lose(error);
      else if (failing.get(name) !== error.kind) log.error({ call: name, fault: error.kind }, error.message);
      failing.set(name, error.kind);
      throw error;
    }
  }

  async function close(): Promise<void> {
    ended = storeError('closed');
    clearInterval(heartbeat);
    // Stopping the thread ends the session and its lock, however the database answers.
    await thread.call('close').catch(() => undefined);
    await thread.stop();
  }

  const beat = (): Promise<unknown> => operations.ping().then(() => erasure.scrubIfOwed());
  const heartbeat = shards ? setInterval(() => void beat().catch(() => undefined), HEARTBEAT_MS) : undefined;
  return {
    ...operations,
    forgetUser: (userId, queues) => erasure.forgetUser(userId, queues),
    forgetServer: (guildId) => erasure.forgetServer(guildId),
    close: () => (closing ??= close()),
  };
}
