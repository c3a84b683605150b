// The store's thread. libsql is synchronous, and would hold up every click and timer of the main thread.
import PQueue from 'p-queue';
import { StoreError, type StoreErrorKind } from '../../runner/ports/store.js';
import { Failure } from '../../lib/failure.js';
import { emit, serve, threadData } from '../../lib/in-thread.js';
import { ALL_SERVERS, type Shards } from '../../lib/shards.js';
import { connect, type DatabaseConnection } from '../connection.js';
import { waitingOutLocks } from '../deadline.js';
import { codeOf, explainingErrors, storeError } from '../errors.js';
import { StillServed } from '../handover.js';
import type { Location } from '../location.js';
import { migrate } from '../maintenance/migrate.js';
import { operations, type OperationName, type Session } from './operations.js';
import { lockServers } from '../server-lock.js';
import { ExitGuard } from '../sqlite/exit-guard.js';
import { WriteQueue } from './write-queue.js';

/** An error loses its class between threads, so it crosses as a value. */
export type Reply<T> = { readonly value: T } | { readonly kind: StoreErrorKind; readonly message: string };

export interface Opened {
  readonly migrated: string[];
  readonly operationNames: OperationName[];
}

export interface NotOpened {
  readonly failure: string;
  readonly isStillServed: boolean;
}

export interface StoreWorker {
  /** It can be called again while the servers are still served. */
  open(location: Location, shards: Shards | null): Promise<Opened | NotOpened>;
  call(name: OperationName, args: unknown[], deadline: number): Promise<Reply<unknown>>;
}

export interface UnreadableRow {
  readonly table: string;
  readonly id: string;
}

let connected: DatabaseConnection | undefined;
let session: Session | undefined;

async function start(location: Location, shards: Shards | null): Promise<Opened> {
  const connection = (connected ??= await connect(location, { exitGuard: new ExitGuard(threadData()) }));
  const migrated = await migrate(connection, shards ?? ALL_SERVERS);
  // The first query compiles Prisma's engine, which must not count against a call's deadline.
  await waitingOutLocks(() => connection.read((prisma) => prisma.lease.count()));
  if (shards) {
    await lockServers(connection, shards);
    // The last process may have ended before it could scrub.
    await connection.scrub().catch(() => undefined);
  }
  session = {
    connection,
    shards,
    reads: new PQueue({ concurrency: 1 }),
    writes: new WriteQueue(connection),
    unreadable: (table, id) => emit<UnreadableRow>({ table, id }),
  };
  return { migrated, operationNames: Object.keys(operations(session, 0)) as OperationName[] };
}

serve({
  async open(location, shards) {
    try {
      return await explainingErrors(location, () => start(location, shards));
    } catch (error) {
      if (error instanceof Failure) return { failure: error.message, isStillServed: error instanceof StillServed };
      throw error;
    }
  },

  async call(name, args, deadline) {
    try {
      if (!session) throw storeError('closed');
      const all = operations(session, deadline) as Record<OperationName, (...args: unknown[]) => Promise<unknown>>;
      return { value: await all[name](...args) };
    } catch (error) {
      const { kind, message } = error instanceof StoreError ? error : storeError('unexpected', codeOf(error));
      return { kind, message };
    }
  },
} satisfies StoreWorker);
