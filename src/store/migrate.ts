import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../lib/failure.js';
import { packageFile } from '../lib/package-files.js';
import type { Connection, Tables } from './connection.js';
import { waitingOutLocks } from './deadline.js';
import type { Provider } from './location.js';

interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

const TIME_TYPES: Record<Provider, string> = { sqlite: 'DATETIME', postgresql: 'TIMESTAMPTZ' };

/** Prisma's own ledger, so that its tools agree on what has been applied. */
const ledger = (time: string): string => `
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" ${time},
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${time},
    "started_at" ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;

/** Applies what is missing, all or nothing, and returns the names. An up-to-date database is only read. */
export async function migrate(connection: Connection): Promise<string[]> {
  const missing = await waitingOutLocks(() => connection.transaction('read', (tables) => pending(connection, tables)));
  if (missing.length === 0) return [];
  return waitingOutLocks(() => connection.transaction('long', (tables) => applyPending(connection, tables)));
}

async function applyPending(connection: Connection, tables: Tables): Promise<string[]> {
  await connection.runScript(ledger(TIME_TYPES[connection.provider]));
  const migrations = await pending(connection, tables);
  for (const { name, sql, checksum } of migrations) {
    await connection.runScript(sql);
    await tables.$executeRaw`
      INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES (${randomUUID()}, ${checksum}, ${name}, CURRENT_TIMESTAMP, 1)`;
  }
  return migrations.map(({ name }) => name);
}

async function pending(connection: Connection, tables: Tables): Promise<Migration[]> {
  const shipped = shippedMigrations(connection.provider);
  if (!(await connection.hasTable('_prisma_migrations'))) return shipped;
  const applied = await tables.$queryRaw<{ name: string; checksum: string }[]>`
    SELECT migration_name AS name, checksum FROM "_prisma_migrations" WHERE finished_at IS NOT NULL`;
  for (const { name, checksum } of applied) {
    const known = shipped.find((migration) => migration.name === name);
    if (!known) {
      throw new Failure(
        `The database is from a newer release of Locutor, or from another program: it has the migration ${name}. ` +
          'Upgrade Locutor, or restore a backup that this release made.',
      );
    }
    if (known.checksum !== checksum) {
      throw new Failure(
        `The migration ${name} has changed since it was applied. Restore its file under prisma/migrations.`,
      );
    }
  }
  return shipped.filter(({ name }) => !applied.some((migration) => migration.name === name));
}

function shippedMigrations(provider: Provider): Migration[] {
  const folder = packageFile('prisma', 'migrations', provider);
  const names = readdirSync(folder).filter((name) => /^\d+_/.test(name));
  return names.sort().map((name) => {
    // Git on Windows may have changed the line ends.
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}
