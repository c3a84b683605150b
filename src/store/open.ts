import type { Logger } from 'pino';
import { StoreError, type GameStore, type ServerStore, type StoreFault } from '../host/store.js';
import type { Shards } from '../lib/shards.js';
import { storeError } from './faults.js';
import { DEFAULT_DATABASE_URL, locate } from './location.js';
import type { Operations } from './operations.js';
import { startThread, type Call, type Result } from './thread.js';

export interface StoreOptions {
  readonly url?: string;
  /** Null claims nothing, so that a tool can run beside a live bot. */
  readonly shards: Shards | null;
  readonly log: Logger;
  /** Called once if this process may write no more, as when another has taken its shards. It should then exit. */
  readonly onLost?: (error: StoreError) => void;
}

/** Every call settles within 2.4 s, and rejects with a StoreError. Forgetting takes that long for each of its steps. */
export interface Store extends GameStore, ServerStore {
  /** Resolves if the database can be read and the claim still stands. */
  ping(): Promise<void>;
  /** Lets the writes already asked for finish, then gives up the claim. */
  close(): Promise<void>;
}

/** An idle process must also get its lock back after a database restart, and hear of a successor. */
const HEARTBEAT_MS = 1000;

/** Creates or migrates the database, and claims the shards. A fault that the operator can mend is a Failure. */
export async function openStore({ url = DEFAULT_DATABASE_URL, shards, log, onLost }: StoreOptions): Promise<Store> {
  const thread = await startThread(locate(url), shards, log);
  const failing = new Map<keyof Operations, StoreFault>();
  let ended: StoreError | undefined;
  let closing: Promise<void> | undefined;

  function lose(error: StoreError): void {
    if (ended) return;
    ended = error;
    log.error({ fault: error.fault }, error.message);
    onLost?.(error);
  }

  /** A fault is logged when it begins, not for each of the calls that it fails. */
  async function call<Name extends keyof Operations>(
    name: Name,
    ...args: Parameters<Operations[Name]>
  ): Promise<Result<Name>> {
    if (ended) throw ended;
    try {
      const result = await thread.call(name, ...args);
      if (failing.delete(name)) log.info({ call: name }, 'The database works again.');
      return result;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error.fault === 'claim-lost') lose(error);
      else if (failing.get(name) !== error.fault) log.error({ call: name, fault: error.fault }, error.message);
      failing.set(name, error.fault);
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

  const heartbeat = shards ? setInterval(() => void call('ping').catch(() => undefined), HEARTBEAT_MS) : undefined;
  void thread.died.then(lose);
  return { ...storeCalls(call), close: () => (closing ??= close()) };
}

function storeCalls(call: Call): Omit<Store, 'close'> {
  return {
    saveGame: (game) => call('saveGame', game),
    deleteGame: (id) => call('deleteGame', id),
    claimGames: () => call('claimGames'),
    finishGame: (game, finished) => call('finishGame', game, finished),
    finishedGame: (guildId, id) => call('finishedGame', guildId, id),
    eveningWins: (guildId, eveningId) => call('eveningWins', guildId, eveningId),
    settings: (guildId) => call('settings', guildId),
    changeSettings: (guildId, change) => call('changeSettings', guildId, change),
    decks: (guildId) => call('decks', guildId),
    saveDeck: (guildId, deck) => call('saveDeck', guildId, deck),
    deleteDeck: (guildId, name) => call('deleteDeck', guildId, name),
    stats: (guildId, userId) => call('stats', guildId, userId),
    leaderboard: (guildId, limit) => call('leaderboard', guildId, limit),
    history: (guildId, skip, take) => call('history', guildId, skip, take),
    serverIds: () => call('serverIds'),
    ping: () => call('ping'),
    async forgetUser(userId) {
      if (await call('isSeated', userId)) return 'seated';
      while (!(await call('forgetUserStep', userId)));
      await call('scrub');
      return 'forgotten';
    },
    async forgetServer(guildId) {
      while (!(await call('forgetServerStep', guildId)));
    },
  };
}
