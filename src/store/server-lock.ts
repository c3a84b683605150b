import type { Shards } from '../lib/shards.js';
import type { DatabaseConnection, Driver, Statements } from './connection.js';
import { waitingOutLocks } from './deadline.js';
import { StillServed } from './handover.js';

/** Keeps each of Discord's servers to one process, so that no game runs twice. It ends with its process. */
export interface ServerLock {
  /** If a live process serves any of these shards, tells the operator so. */
  refusal(driver: Driver, shards: Shards): Promise<string | null>;
  /** In the `long` transaction that found no refusal. */
  take(driver: Driver, shards: Shards): Promise<void>;
  /** Rejects once another process has taken over, so that one that only seemed dead can write nothing more. */
  check(statements: Statements): Promise<void>;
  /** A value that changes when another process takes the lock. */
  version(driver: Driver): Promise<unknown>;
}

/** PostgreSQL's leases. The table is in both databases, since they share one schema. */
export const LEASES = 'Claim';

export function lockServers(connection: DatabaseConnection, shards: Shards): Promise<void> {
  return ifUnserved(connection, 'long', shards, (driver) => connection.lock.take(driver, shards));
}

/** Does the work, or throws StillServed if a live process serves any of these shards. */
export async function ifUnserved<T>(
  connection: DatabaseConnection,
  access: 'read' | 'long',
  shards: Shards,
  work: (driver: Driver) => Promise<T>,
): Promise<T> {
  async function attempt(driver: Driver): Promise<T> {
    const refusal = await connection.lock.refusal(driver, shards);
    if (refusal !== null) throw new StillServed(refusal);
    return work(driver);
  }
  return waitingOutLocks(() => connection.withDriver(access, attempt));
}
