import { randomInt } from 'node:crypto';
import { hostname } from 'node:os';
import type { Shards } from '../../lib/shards.js';
import type { Driver, Statements } from '../connection.js';
import { storeError } from '../errors.js';
import type { Lease } from '../generated/postgresql/client.js';
import { LEASES, type ServerLock } from '../server-lock.js';

/** The first half of our advisory locks' keys: "Locu" in ASCII. The second is a lease's id, or 0. */
export const LOCK_SPACE = 0x4c6f6375;

/** Some number is i mod n and j mod m exactly when i and j agree modulo the greatest common divisor of n and m. */
export function overlap(a: Shards, b: Shards): boolean {
  const divisor = gcd(a.count, b.count);
  const residues = new Set(a.ids.map((id) => id % divisor));
  return b.ids.some((id) => residues.has(id % divisor));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Processes share PostgreSQL by shards. A row names each one's, and its session's advisory lock shows that it is alive. */
export class Leases implements ServerLock {
  readonly #id = randomInt(1, 2 ** 31);
  /** The session that holds the advisory lock, once the lease is taken. */
  #sessionPid: number | undefined;

  async refusal(driver: Driver, shards: Shards): Promise<string | null> {
    for (const { id, holder, shardIds, shardCount } of await leasesOn(driver, shards)) {
      // A free lock stays ours until the transaction ends, so that its owner cannot come back half-way through.
      const held = await driver.rows('SELECT WHERE NOT pg_try_advisory_xact_lock($1, $2)', LOCK_SPACE, id);
      if (held.length === 0) continue;
      return (
        `Another Locutor (${holder}) is serving shard ${shardIds} of ${shardCount} from this ` +
        `database, which shares servers with shard ${shards.ids.join(',')} of ${shards.count}.`
      );
    }
    return null;
  }

  async take(driver: Driver, shards: Shards): Promise<void> {
    for (const { id } of await leasesOn(driver, shards))
      await driver.run(`DELETE FROM "${LEASES}" WHERE "id" = $1`, id);
    await driver.run(
      `INSERT INTO "${LEASES}" ("id", "shardIds", "shardCount", "holder") VALUES ($1, $2, $3, $4)`,
      this.#id,
      shards.ids.join(','),
      shards.count,
      `process ${process.pid} on ${hostname()}`,
    );
    await this.#lock(driver);
  }

  async check(statements: Statements): Promise<void> {
    if (this.#sessionPid === undefined) return;
    const found = await statements.rows(`SELECT "id" FROM "${LEASES}" WHERE "id" = $1`, this.#id);
    if (found.length === 0) throw storeError('claim-lost');
  }

  version(driver: Driver): Promise<unknown> {
    return driver.rows(`SELECT "id" FROM "${LEASES}" ORDER BY "id"`);
  }

  /** Moves the lock to a new session. The server may not have noticed that we gave up on the last one. */
  async moveTo(session: Statements): Promise<void> {
    if (this.#sessionPid === undefined) return;
    await session.run(
      `SELECT pg_terminate_backend(pid) FROM pg_locks
       WHERE locktype = 'advisory' AND classid = $1 AND objid = $2 AND pid = $3`,
      LOCK_SPACE,
      this.#id,
      this.#sessionPid,
    );
    await this.#lock(session);
  }

  async #lock(session: Statements): Promise<void> {
    const sql = 'SELECT pg_advisory_lock($1, $2), pg_backend_pid() AS pid';
    this.#sessionPid = (await session.rows<{ pid: number }>(sql, LOCK_SPACE, this.#id))[0]?.pid;
  }
}

async function leasesOn(driver: Driver, shards: Shards): Promise<Lease[]> {
  if (!(await driver.tableNames()).includes(LEASES)) return [];
  const leases = await driver.rows<Lease>(`SELECT * FROM "${LEASES}" ORDER BY "id"`);
  return leases.filter(({ shardIds, shardCount }) =>
    overlap(shards, { ids: shardIds.split(',').map(Number), count: shardCount }),
  );
}
