import type { Prisma } from './generated/sqlite/client.js';
import type { Location, Provider } from './location.js';
import type { ServerLock } from './server-lock.js';
import type { ExitGuard } from './sqlite/exit-guard.js';

/** Both generated clients come from one schema, so SQLite's types serve for both. */
export type PrismaModels = Prisma.TransactionClient;

/** Plain SQL, whose parameters are $1, $2 and so on, in order. */
export interface Statements {
  run(sql: string, ...args: unknown[]): Promise<unknown>;
  rows<Row>(sql: string, ...args: unknown[]): Promise<Row[]>;
}

/** The database's driver, without Prisma. */
export interface Driver extends Statements {
  readonly provider: Provider;
  runScript(sql: string): Promise<void>;
  tableNames(): Promise<string[]>;
}

/**
 * `read` is no transaction. `write` is one. `long` is one with no time limit, which never runs beside another
 * process's `long` one.
 */
export type Access = 'read' | 'write' | 'long';

/**
 * One session with a database. Its calls run one at a time, and fail at once with `locked` instead of waiting.
 * The database's errors come out as StoreErrors.
 */
export interface DatabaseConnection {
  readonly lock: ServerLock;
  /** Needs no transaction: only this connection writes to its servers' rows, and it is not writing meanwhile. */
  read<T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T>;
  transaction<T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T>;
  /** For what Prisma cannot do, such as a migration, and for saves, which every click makes. */
  withDriver<T>(access: Access, work: (driver: Driver) => Promise<T>): Promise<T>;
  /** Leaves no byte of deleted users in the database's files, where the database allows it. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

export interface ConnectOptions {
  /** The database itself refuses every write. */
  readonly readOnly?: boolean;
  readonly exitGuard?: ExitGuard;
}

/** Loads only the driver and the client that this database needs. */
export async function connect(location: Location, options: ConnectOptions = {}): Promise<DatabaseConnection> {
  if (location.provider === 'sqlite') {
    const { connectSqlite } = await import('./sqlite/connection.js');
    return connectSqlite(location.path, options);
  }
  const { refuseTransactionPooler } = await import('./postgres/pooler.js');
  await refuseTransactionPooler(location.url, location.name);
  const { PostgresConnection } = await import('./postgres/connection.js');
  return new PostgresConnection(location.url, location.schema, options);
}

export function statementsOf(prisma: PrismaModels): Statements {
  return {
    run: (sql, ...args) => prisma.$executeRawUnsafe(sql, ...args),
    rows: (sql, ...args) => prisma.$queryRawUnsafe(sql, ...args),
  };
}
