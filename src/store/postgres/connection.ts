import { PrismaPg } from '@prisma/adapter-pg';
import PQueue from 'p-queue';
import pg from 'pg';
import type { Access, DatabaseConnection, ConnectOptions, Driver, PrismaModels } from '../connection.js';
import { DEADLINE_MS, PRISMA_WITHOUT_DEADLINE } from '../deadline.js';
import { isStoreError } from '../errors.js';
import { PrismaClient } from '../generated/postgresql/client.js';
import { postgresError } from './errors.js';
import { Leases, LOCK_SPACE } from './leases.js';

const SILENCE_MS = 2 * DEADLINE_MS;

// The keepalives end the session, and so the lease, of a machine that vanished without closing it.
const SESSION_SETTINGS = `
  SET statement_timeout = ${DEADLINE_MS};
  SET lock_timeout = 50;
  SET tcp_keepalives_idle = 5;
  SET tcp_keepalives_interval = 2;
  SET tcp_keepalives_count = 3;
  SET tcp_user_timeout = 11000;`;

/** Only `off` confirms a commit that is not on the disk. Any other value is the operator's choice about replicas. */
const DURABLE_COMMITS = `
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';`;

const BEGIN = {
  write: 'BEGIN',
  long: `BEGIN; SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(${LOCK_SPACE}, 0)`,
};

/**
 * The session that holds the lease's lock is the one that writes. A new session has to take the lock first, which it
 * can only when the old one is gone, so nothing that was sent on the old one can land after it.
 */
export class PostgresConnection implements DatabaseConnection {
  readonly lock = new Leases();
  /** It has one session, which Prisma and the driver share. */
  readonly #pool: pg.Pool;
  readonly #prisma: PrismaClient;
  readonly #turns = new PQueue({ concurrency: 1 });
  #session: pg.Client | undefined;

  constructor(
    url: string,
    private readonly schema: string,
    private readonly options: ConnectOptions,
  ) {
    const settings = {
      connectionString: url,
      application_name: 'locutor',
      max: 1,
      keepAlive: true,
      keepAliveInitialDelayMillis: SILENCE_MS,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: SILENCE_MS,
      onConnect: (session: pg.ClientBase) => this.#prepare(session as pg.Client),
    };
    this.#pool = new pg.Pool(settings).on('error', () => undefined);
    this.#prisma = new PrismaClient({ adapter: new PrismaPg(this.#pool, { schema }), ...PRISMA_WITHOUT_DEADLINE });
  }

  read<T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T> {
    return this.#withPrisma('read', () => work(this.#prisma as unknown as PrismaModels));
  }

  transaction<T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T> {
    return this.#withPrisma('write', () =>
      this.#prisma.$transaction((prisma) => work(prisma as unknown as PrismaModels)),
    );
  }

  withDriver<T>(access: Access, work: (driver: Driver) => Promise<T>): Promise<T> {
    return this.#inTurn(access, async () => {
      const session = await this.#pool.connect();
      let isBroken = false;
      try {
        if (access !== 'read') await session.query(BEGIN[access]);
        const result = await work(this.#driverOn(session));
        if (access !== 'read') await session.query('COMMIT');
        return result;
      } catch (error) {
        await session.query('ROLLBACK').catch(() => (isBroken = true));
        throw error;
      } finally {
        session.release(isBroken);
      }
    });
  }

  /** PostgreSQL reuses the room of deleted rows in its own time, through autovacuum. */
  scrub(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.#prisma.$disconnect();
    await this.#pool.end();
  }

  async #withPrisma<T>(access: Access, work: () => Promise<T>): Promise<T> {
    // The first time, this compiles Prisma's engine, which is no silence of the server's.
    await this.#prisma.$connect();
    return this.#inTurn(access, work);
  }

  #inTurn<T>(access: Access, work: () => Promise<T>): Promise<T> {
    return this.#turns.add(async () => {
      const hangUp = (): unknown => this.#session?.connection.stream.destroy();
      const watchdog = access === 'long' ? undefined : setTimeout(hangUp, SILENCE_MS);
      try {
        return await work();
      } catch (thrown) {
        const error = postgresError(thrown);
        // A session stays read-only for life, also after a failover has put a new primary at the address.
        if (isStoreError(error, 'read-only')) await this.#session?.end();
        throw error;
      } finally {
        clearTimeout(watchdog);
      }
    });
  }

  #driverOn(session: pg.ClientBase): Driver {
    const rows = async <Row>(sql: string, ...args: unknown[]): Promise<Row[]> =>
      (await session.query(sql, args)).rows as Row[];
    return {
      provider: 'postgresql',
      rows,
      run: rows,
      runScript: async (sql) => {
        await session.query(sql);
      },
      tableNames: async () => {
        const sql = 'SELECT tablename AS name FROM pg_tables WHERE schemaname = $1';
        return (await rows<{ name: string }>(sql, this.schema)).map(({ name }) => name);
      },
    };
  }

  async #prepare(session: pg.Client): Promise<void> {
    this.#session = session;
    // An error also fails the query under way, or the next one. Unheard, the event would end the thread.
    session.on('error', () => undefined);
    await session.query(`${SESSION_SETTINGS} ${DURABLE_COMMITS} SET search_path = ${pg.escapeIdentifier(this.schema)}`);
    if (this.options.readOnly) await session.query('SET default_transaction_read_only = on');
    await this.lock.moveTo(this.#driverOn(session));
  }
}
