import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../lib/failure.js';
import { packageFile } from '../../lib/package-files.js';
import type { Shards } from '../../lib/shards.js';
import type { DatabaseConnection, Driver } from '../connection.js';
import { waitingOutLocks } from '../deadline.js';
import type { Provider } from '../location.js';
import { ifUnserved } from '../server-lock.js';

interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

/** Prisma's own, so that its tools agree on what has been applied. */
export const MIGRATIONS_TABLE = '_prisma_migrations';
const TIME_TYPES: Record<Provider, string> = { sqlite: 'DATETIME', postgresql: 'TIMESTAMPTZ' };

const createMigrationsTable = (time: string): string => `
  CREATE TABLE IF NOT EXISTS "${MIGRATIONS_TABLE}" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" ${time},
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${time},
    "started_at" ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;

/** Every release's database has these two. */
export function isLocutors(tableNames: readonly string[]): boolean {
  return tableNames.includes(MIGRATIONS_TABLE) && tableNames.includes('RunningGame');
}

/**
 * Applies what is missing, all or nothing, and returns the names. An up-to-date database is only read, and an older
 * one is not changed under the process that still serves these shards from it.
 */
export async function migrate(connection: DatabaseConnection, shards: Shards): Promise<string[]> {
  const missing = await waitingOutLocks(() => connection.withDriver('read', pendingMigrations));
  return missing.length === 0 ? [] : ifUnserved(connection, 'long', shards, (driver) => applyMigrations(driver));
}

/** Inside a transaction. */
export async function applyMigrations(driver: Driver, except: readonly string[] = []): Promise<string[]> {
  await driver.runScript(createMigrationsTable(TIME_TYPES[driver.provider]));
  const migrations = (await pendingMigrations(driver)).filter(({ name }) => !except.includes(name));
  for (const { name, sql, checksum } of migrations) {
    await driver.runScript(sql);
    await driver.run(
      `INSERT INTO "${MIGRATIONS_TABLE}" (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, CURRENT_TIMESTAMP, 1)`,
      randomUUID(),
      checksum,
      name,
    );
  }
  return migrations.map(({ name }) => name);
}

export async function pendingMigrations(driver: Driver): Promise<Migration[]> {
  const shipped = shippedMigrations(driver.provider);
  if (!(await driver.tableNames()).includes(MIGRATIONS_TABLE)) return shipped;
  const applied = await driver.rows<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM "${MIGRATIONS_TABLE}" WHERE finished_at IS NOT NULL`,
  );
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
