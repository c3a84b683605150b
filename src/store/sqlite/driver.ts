import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type Database from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Driver } from '../connection.js';
import { isFileLocked, lockFile } from './file-lock.js';

const MAX_PREPARED = 100;

export class SqliteDriver implements Driver {
  readonly provider = 'sqlite';
  /** libsql frees a statement only at a garbage collection, so each is prepared once. */
  readonly #prepared = new LRUCache<string, Database.Statement>({
    max: MAX_PREPARED,
    memoMethod: (sql) => this.database.prepare(sql),
  });
  #unlock: (() => void) | undefined;

  constructor(
    private readonly database: Database.Database,
    private readonly path: string,
  ) {}

  async run(sql: string, ...args: unknown[]): Promise<unknown> {
    return this.#prepared.memo(sql).run(args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg)));
  }

  async rows<Row>(sql: string, ...args: unknown[]): Promise<Row[]> {
    return this.#prepared.memo(sql).all(args) as Row[];
  }

  async runScript(sql: string): Promise<void> {
    this.database.exec(sql);
  }

  async tableNames(): Promise<string[]> {
    const tables = await this.rows<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'");
    return tables.map(({ name }) => name);
  }

  async holdLock(id: number): Promise<void> {
    this.#unlock ??= lockFile(this.#lockPath(id));
  }

  async isLockHeld(id: number): Promise<boolean> {
    return isFileLocked(this.#lockPath(id));
  }

  async discardLock(id: number): Promise<void> {
    rmSync(this.#lockPath(id), { force: true });
  }

  close(): void {
    this.database.close();
    this.#unlock?.();
  }

  #lockPath(id: number): string {
    return join(`${this.path}-claims`, String(id));
  }
}
