// The store's thread. libsql is synchronous, and would hold up every click and timer of the main thread.
import PQueue from 'p-queue';
import { StoreError, type StoreErrorKind } from '../runner/store.js';
import { Failure } from '../lib/failure.js';
import { emit, serve, threadData } from '../lib/in-thread.js';
import { ALL_SERVERS, type Shards } from '../lib/shards.js';
import { connect } from './connection.js';
import { waitingOutLocks } from './deadline.js';
import { codeOf, explainingErrors, storeError } from './errors.js';
import { leaseShards } from './lease.js';
import type { Location } from './location.js';
import { migrate } from './migrate.js';
import { operations, type Operations, type Session } from './operations.js';
import { ExitGuard } from './sqlite/exit-guard.js';
import { WriteQueue } from './write-queue.js';

/** An error loses its class between threads, so it crosses as a value. */
export type Reply<T> = { readonly value: T } | { readonly kind: StoreErrorKind; readonly message: string };

export type Opened = { readonly migrated: string[] } | { readonly failure: string };

export interface StoreWorker {
  open(location: Location, shards: Shards | null): Promise<Opened>;
  call(name: keyof Operations, args: unknown[], deadline: number): Promise<Reply<unknown>>;
}

export interface UnreadableRow {
  readonly table: string;
  readonly id: string;
}

let session: Session | undefined;

async function start(location: Location, shards: Shards | null): Promise<string[]> {
  const connection = await connect(location, { exitGuard: new ExitGuard(threadData()) });
  const migrated = await migrate(connection, shards ?? ALL_SERVERS);
  // The first query compiles Prisma's engine, which must not count against a call's deadline.
  await waitingOutLocks(() => connection.read((tables) => tables.lease.count()));
  const lease = shards && { id: await leaseShards(connection, shards), shards };
  // The last process may have ended with a scrub owed.
  if (lease) await connection.scrub().catch(() => undefined);
  session = {
    connection,
    lease,
    reads: new PQueue({ concurrency: 1 }),
    writes: new WriteQueue(connection, lease?.id ?? null),
    unreadable: (table, id) => emit<UnreadableRow>({ table, id }),
  };
  return migrated;
}

serve({
  async open(location, shards) {
    try {
      return { migrated: await explainingErrors(location, () => start(location, shards)) };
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
      const { kind, message } = error instanceof StoreError ? error : storeError('unexpected', codeOf(error));
      return { kind, message };
    }
  },
} satisfies StoreWorker);
