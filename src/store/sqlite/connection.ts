import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import PQueue from 'p-queue';
import type { Access, DatabaseConnection, ConnectOptions, Driver, PrismaModels } from '../connection.js';
import { PRISMA_WITHOUT_DEADLINE, waitingOutLocks } from '../deadline.js';
import { storeError } from '../errors.js';
import { PrismaClient } from '../generated/sqlite/client.js';
import { isLocutors } from '../maintenance/migrate.js';
import { SqliteDriver } from './driver.js';
import { sqliteError } from './errors.js';
import { ExitGuard } from './exit-guard.js';
import { FileLock } from './file-lock.js';
import { SharedHandleAdapter } from './prisma-adapter.js';

/** A commit ends only once it is on the disk. On macOS, a plain fsync would leave it in the disk's cache. */
const PRAGMAS = `
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA journal_mode = WAL;
  PRAGMA journal_size_limit = 8388608;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = MEMORY;`;

/**
 * secure_delete zeroes a deleted row, but not the stale copies left behind when rows moved between pages. Emptying a
 * table zeroes all its pages, and these two hold only the last day's tables.
 */
const REWRITE_TABLES = ['RunningGame', 'KeptTable']
  .map(
    (table) => `
      CREATE TEMP TABLE kept AS SELECT * FROM "${table}";
      DELETE FROM "${table}";
      INSERT INTO "${table}" SELECT * FROM kept;
      DROP TABLE kept;`,
  )
  .join('');

export function connectSqlite(path: string, options: ConnectOptions = {}): Promise<SqliteConnection> {
  const { readOnly = false, exitGuard = new ExitGuard() } = options;
  return waitingOutLocks(() =>
    exitGuard
      .during(() => {
        if (!readOnly) create(path);
        if (!statSync(path).isFile()) throw storeError('unreachable', 'not a file');
        return SqliteConnection.open(realpathSync(path), readOnly, exitGuard);
      })
      .catch((error: unknown) => Promise.reject(sqliteError(error, path))),
  );
}

function create(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // It will hold the cards of running games, so only its owner may read it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}

/** Prisma and the driver share one handle on the file, and take turns. */
export class SqliteConnection implements DatabaseConnection {
  readonly lock: FileLock;
  readonly #driver: SqliteDriver;
  readonly #prisma: PrismaClient;
  readonly #turns = new PQueue({ concurrency: 1 });

  private constructor(
    private readonly database: Database.Database,
    private readonly path: string,
    private readonly readOnly: boolean,
    private readonly exitGuard: ExitGuard,
  ) {
    this.lock = new FileLock(path);
    this.#driver = new SqliteDriver(database);
    this.#prisma = new PrismaClient({ adapter: new SharedHandleAdapter(database), ...PRISMA_WITHOUT_DEADLINE });
  }

  static async open(path: string, readOnly: boolean, exitGuard: ExitGuard): Promise<SqliteConnection> {
    const database = new Database(readOnly ? `${pathToFileURL(path).href}?mode=ro` : path);
    const connection = new SqliteConnection(database, path, readOnly, exitGuard);
    try {
      // Before the first write, which the change to WAL is.
      const tables = await connection.#driver.tableNames();
      if ((readOnly || tables.length > 0) && !isLocutors(tables)) throw storeError('foreign');
      if (!readOnly) database.exec(PRAGMAS);
      return connection;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  read<T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T> {
    return this.#inTurn(() => work(this.#prisma));
  }

  transaction<T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T> {
    return this.#inTurn(() => this.#prisma.$transaction(work));
  }

  withDriver<T>(access: Access, work: (driver: Driver) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      if (access === 'read') return work(this.#driver);
      try {
        this.database.exec('BEGIN IMMEDIATE');
        const result = await work(this.#driver);
        this.database.exec('COMMIT');
        return result;
      } finally {
        if (this.database.inTransaction) this.database.exec('ROLLBACK');
      }
    });
  }

  /** Identity, the other table with users in it, leaves no stale copies: see the schema. */
  async scrub(): Promise<void> {
    // First too, so that tries made while another program reads do not make the WAL grow.
    await this.#emptyWal();
    await this.withDriver('write', (driver) => driver.runScript(REWRITE_TABLES));
    await this.#emptyWal();
  }

  /** Writes a consistent copy to an empty file, while others go on writing. */
  snapshotTo(file: string): Promise<void> {
    return this.#inTurn(() => void this.database.exec(`VACUUM INTO '${file.replaceAll("'", "''")}'`));
  }

  async close(): Promise<void> {
    // libsql closes the file only once its statements are collected, so its own last checkpoint may never come.
    if (!this.readOnly) await this.#emptyWal().catch(() => undefined);
    await this.#inTurn(async () => {
      await this.#prisma.$disconnect();
      this.database.close();
      this.lock.release();
    });
  }

  #emptyWal(): Promise<void> {
    return this.withDriver('read', async (driver) => {
      const [result] = await driver.rows<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
      if (result?.busy !== 0) throw storeError('locked');
    });
  }

  async #inTurn<T>(work: () => Promise<T> | T): Promise<T> {
    try {
      return await this.#turns.add(() => this.exitGuard.during(work));
    } catch (error) {
      throw sqliteError(error, this.path);
    }
  }
}
