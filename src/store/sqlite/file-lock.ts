import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import type { Driver } from '../connection.js';
import { isStoreError, storeError } from '../errors.js';
import { LEASES, type ServerLock } from '../server-lock.js';
import { sqliteError } from './errors.js';

/**
 * One process serves from a SQLite file, whatever its shards. Node has no file locks, so the lock is an empty SQLite
 * database with a transaction left open.
 */
export class FileLock implements ServerLock {
  readonly #folder: string;
  readonly #path: string;
  #held: { readonly handle: Database.Database; readonly inode: bigint | undefined } | undefined;

  constructor(databasePath: string) {
    this.#folder = `${databasePath}-claims`;
    this.#path = join(this.#folder, 'bot');
  }

  /** Any file in the folder counts, so that nothing is migrated under a running bot of release 1.1.0 or before. */
  async refusal(): Promise<string | null> {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.some((name) => isLocked(join(this.#folder, name)))
      ? 'Another Locutor is using this SQLite database, and several processes can share only PostgreSQL.'
      : null;
  }

  async take(driver: Driver): Promise<void> {
    // Being a write, this also finds a read-only file at start-up.
    await driver.run(`DELETE FROM "${LEASES}"`);
    mkdirSync(this.#folder, { recursive: true });
    const handle = new Database(this.#path);
    try {
      handle.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    } catch (error) {
      handle.close();
      throw error;
    }
    this.#held = { handle, inode: this.#inode() };
  }

  /** Another process can have the lock only if somebody deleted this one's file. */
  async check(): Promise<void> {
    if (this.#held && (this.#inode() ?? this.#held.inode) !== this.#held.inode) throw storeError('claim-lost');
  }

  /** It changes when another process writes, which a bot does as it starts. */
  version(driver: Driver): Promise<unknown> {
    return driver.rows('PRAGMA data_version');
  }

  /** The file stays: if it were deleted, two processes could each lock a file of that name. */
  release(): void {
    this.#held?.handle.exec('ROLLBACK');
    this.#held?.handle.close();
    this.#held = undefined;
  }

  #inode(): bigint | undefined {
    return statSync(this.#path, { bigint: true, throwIfNoEntry: false })?.ino;
  }
}

function isLocked(path: string): boolean {
  const probe = new Database(path);
  try {
    probe.exec('SELECT * FROM sqlite_master');
    return false;
  } catch (error) {
    if (isStoreError(sqliteError(error, path), 'locked')) return true;
    throw error;
  } finally {
    probe.close();
  }
}
