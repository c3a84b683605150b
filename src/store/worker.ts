// The store's thread. libsql is synchronous, and the main thread's timer serves all audio.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import PQueue from 'p-queue';
import { Failure } from '../lib/failure.js';
import { StoreError, type StoreFault } from '../host/store.js';
import type { Shards } from '../lib/shards.js';
import { claimShards } from './claim.js';
import { connect } from './connection.js';
import { codeOf, explainingFaults, storeError } from './faults.js';
import type { Location } from './location.js';
import { migrate } from './migrate.js';
import { operations, type Operations, type Session } from './operations.js';
import { WriteQueue } from './write-queue.js';

/** An error loses its class between threads, so it crosses as a value. */
export type Reply<T> = { readonly value: T } | { readonly fault: StoreFault; readonly message: string };

export interface StoreThread {
  open(location: Location, shards: Shards | null): Promise<{ migrated: string[] } | { failure: string }>;
  call(name: keyof Operations, args: unknown[], deadline: number): Promise<Reply<unknown>>;
}

export interface UnreadableRow {
  readonly table: string;
  readonly id: string;
}

const calls = workerData as MessagePort;
let session: Session | undefined;

async function start(location: Location, shards: Shards | null): Promise<string[]> {
  const connection = await connect(location);
  const migrated = await migrate(connection);
  const claim = shards && { id: await claimShards(connection, shards), shards };
  session = {
    connection,
    claim,
    reads: new PQueue({ concurrency: 1 }),
    writes: new WriteQueue(connection, claim?.id ?? null),
    unreadable: (table, id) => parentPort?.postMessage({ table, id } satisfies UnreadableRow),
  };
  return migrated;
}

const thread: StoreThread = {
  async open(location, shards) {
    try {
      return { migrated: await explainingFaults(location, () => start(location, shards)) };
    } catch (error) {
      if (error instanceof Failure) return { failure: error.message };
      throw error;
    }
  },

  async call(name, args, deadline) {
    try {
      if (!session) throw storeError('closed');
      const all = operations(session, deadline) as Record<keyof Operations, (...args: unknown[]) => Promise<unknown>>;
      return { value: await all[name](...args) };
    } catch (error) {
      const { fault, message } = error instanceof StoreError ? error : storeError('unexpected', codeOf(error));
      return { fault, message };
    }
  },
};

expose(thread, calls as unknown as Endpoint);
