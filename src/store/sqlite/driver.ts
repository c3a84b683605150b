import type Database from 'libsql';
import type { Driver } from '../connection.js';
import { bindable, statementCache, type StatementCache } from './statements.js';

export class SqliteDriver implements Driver {
  readonly provider = 'sqlite';
  readonly #prepared: StatementCache;

  constructor(private readonly database: Database.Database) {
    this.#prepared = statementCache(database);
  }

  async run(sql: string, ...args: unknown[]): Promise<unknown> {
    return this.#prepared.memo(sql).run(bindable(args));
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
}
