// A process leases its shards: a row names them, and a lock that ends with the process shows that it is alive.
import { randomInt } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../lib/failure.js';
import type { Shards } from '../lib/shards.js';
import type { Connection, Driver, Statements } from './connection.js';
import { now, waitingOutLocks } from './deadline.js';
import { storeError } from './errors.js';
import type { Lease } from './generated/sqlite/client.js';

/** The table keeps the name that older releases look for. */
export const LEASES = 'Claim';
/** A process that was told to stop is gone within 5 s. */
const HANDOVER_MS = 6000;
const POLL_MS = 100;

/** Some number is i mod n and j mod m exactly when i and j agree modulo the greatest common divisor of n and m. */
export function overlap(a: Shards, b: Shards): boolean {
  const divisor = gcd(a.count, b.count);
  const residues = new Set(a.ids.map((id) => id % divisor));
  return b.ids.some((id) => residues.has(id % divisor));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Makes this process the only one that serves these shards, and returns the id of its lease. */
export function leaseShards(connection: Connection, shards: Shards): Promise<number> {
  const id = randomInt(1, 2 ** 31);
  return whenUnserved(connection, 'long', shards, async (driver, expired) => {
    for (const lease of expired) {
      await driver.run(`DELETE FROM "${LEASES}" WHERE "id" = $1`, lease.id);
      await driver.discardLock?.(lease.id);
    }
    await driver.run(
      `INSERT INTO "${LEASES}" ("id", "shardIds", "shardCount", "holder") VALUES ($1, $2, $3, $4)`,
      id,
      shards.ids.join(','),
      shards.count,
      `process ${process.pid} on ${hostname()}`,
    );
    await driver.holdLock(id);
    return id;
  });
}

/** Does the work once no live process serves any of these shards. It gets the leases that ended ones left behind. */
export async function whenUnserved<T>(
  connection: Connection,
  access: 'read' | 'long',
  shards: Shards,
  work: (driver: Driver, expired: readonly Lease[]) => Promise<T>,
): Promise<T> {
  async function attempt(driver: Driver): Promise<{ rival: Lease } | { result: T }> {
    const leases = await leasesOn(driver, shards);
    for (const rival of leases) if (await driver.isLockHeld(rival.id)) return { rival };
    return { result: await work(driver, leases) };
  }

  const deadline = now() + HANDOVER_MS;
  for (; ; await sleep(POLL_MS)) {
    const outcome = await waitingOutLocks(() => connection.withDriver(access, attempt));
    if ('result' in outcome) return outcome.result;
    if (now() < deadline) continue;
    const { holder, shardIds, shardCount } = outcome.rival;
    throw new Failure(
      `Another Locutor (${holder}) is serving shard ${shardIds} of ${shardCount} from this ` +
        `database, which shares servers with shard ${shards.ids.join(',')} of ${shards.count}. ` +
        'Stop it first: a server is served by one process at a time.',
    );
  }
}

export async function leasesOn(driver: Driver, shards: Shards): Promise<Lease[]> {
  if (!(await driver.tableNames()).includes(LEASES)) return [];
  const leases = await driver.rows<Lease>(`SELECT * FROM "${LEASES}" ORDER BY "id"`);
  return leases.filter(({ shardIds, shardCount }) =>
    overlap(shards, { ids: shardIds.split(',').map(Number), count: shardCount }),
  );
}

/** A successor deletes the lease, so a process that only seemed dead can write nothing more. */
export async function checkLease(statements: Statements, id: number | null): Promise<void> {
  const found = await statements.rows(`SELECT "id" FROM "${LEASES}" WHERE "id" = $1`, id);
  if (id !== null && found.length === 0) throw storeError('claim-lost');
}
