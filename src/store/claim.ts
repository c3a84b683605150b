import { randomInt } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../lib/failure.js';
import type { Shards } from '../lib/shards.js';
import type { Connection, Tables } from './connection.js';
import { now, waitingOutLocks } from './deadline.js';
import { storeError } from './faults.js';
import type { Claim } from './generated/sqlite/client.js';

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

/** Makes this process the only one that serves these shards, and returns the id of its claim. */
export async function claimShards(connection: Connection, shards: Shards): Promise<number> {
  const id = randomInt(1, 2 ** 31);
  const deadline = now() + HANDOVER_MS;
  for (;;) {
    const rival = await waitingOutLocks(() =>
      connection.transaction('long', (tables) => tryToClaim(connection, tables, id, shards)),
    );
    if (!rival) return id;
    if (now() >= deadline) {
      throw new Failure(
        `Another Locutor (${rival.holder}) is serving shard ${rival.shardIds} of ${rival.shardCount} from this ` +
          `database, which shares servers with shard ${shards.ids.join(',')} of ${shards.count}. ` +
          'Stop it first: a server is served by one process at a time.',
      );
    }
    await sleep(POLL_MS);
  }
}

/** Returns the live claim that stands in the way, if there is one. */
async function tryToClaim(connection: Connection, tables: Tables, id: number, shards: Shards): Promise<Claim | null> {
  const rivals = (await tables.claim.findMany()).filter(({ shardIds, shardCount }) =>
    overlap(shards, { ids: shardIds.split(',').map(Number), count: shardCount }),
  );
  for (const rival of rivals) if (await connection.isLockHeld(rival.id)) return rival;
  await tables.claim.deleteMany({ where: { id: { in: rivals.map((rival) => rival.id) } } });
  const holder = `process ${process.pid} on ${hostname()}`;
  await tables.claim.create({ data: { id, shardIds: shards.ids.join(','), shardCount: shards.count, holder } });
  await connection.holdLock(id);
  return null;
}

/** A successor deletes the claim, so a process that only seemed dead can write nothing more. */
export async function checkClaim(connection: Connection, id: number): Promise<void> {
  const found = await connection.run({ sql: 'SELECT "id" FROM "Claim" WHERE "id" = $1', args: [id] });
  if (found === 0) throw storeError('claim-lost');
}
