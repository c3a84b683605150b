import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../lib/failure.js';
import type { Shards } from '../lib/shards.js';
import type { DatabaseConnection, Driver, Statements } from './connection.js';
import { now, waitingOutLocks } from './deadline.js';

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
/** A process that was told to stop is gone within 5 s. */
const HANDOVER_MS = 6000;
const POLL_MS = 100;

export function lockServers(connection: DatabaseConnection, shards: Shards): Promise<void> {
  return whenUnserved(connection, 'long', shards, (driver) => connection.lock.take(driver, shards));
}

/** Does the work once no live process serves any of these shards. */
export async function whenUnserved<T>(
  connection: DatabaseConnection,
  access: 'read' | 'long',
  shards: Shards,
  work: (driver: Driver) => Promise<T>,
): Promise<T> {
  async function attempt(driver: Driver): Promise<{ refusal: string } | { result: T }> {
    const refusal = await connection.lock.refusal(driver, shards);
    return refusal === null ? { result: await work(driver) } : { refusal };
  }

  const deadline = now() + HANDOVER_MS;
  for (; ; await sleep(POLL_MS)) {
    const outcome = await waitingOutLocks(() => connection.withDriver(access, attempt));
    if ('result' in outcome) return outcome.result;
    if (now() >= deadline) throw new Failure(outcome.refusal);
  }
}
