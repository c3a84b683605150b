import { isDeepStrictEqual } from 'node:util';
import { Failure } from '../../lib/failure.js';
import { ALL_SERVERS } from '../../lib/shards.js';
import { connect, type DatabaseConnection, type ConnectOptions, type Driver } from '../connection.js';
import { waitingOutLocks } from '../deadline.js';
import { explainingErrors, storeError } from '../errors.js';
import type { Prisma } from '../generated/sqlite/client.js';
import { locate, mustExist, type Location } from '../location.js';
import { applyMigrations, isLocutors, MIGRATIONS_TABLE, pendingMigrations } from './migrate.js';
import { quoted, upsertRows } from '../queries/upsert.js';
import { afterHandover } from '../handover.js';
import { ifUnserved, LEASES } from '../server-lock.js';

type SqlTable = Exclude<Prisma.ModelName, 'Lease'>;
type Row = Record<string, unknown>;
type Read = <T>(work: (driver: Driver) => Promise<T>) => Promise<T>;
export type Progress = (copied: number, total: number) => void;

/** A new model fails the type check until it is listed here. */
const KEYS: Record<SqlTable, readonly string[]> = {
  Server: ['guildId'],
  Membership: ['guildId'],
  Deck: ['guildId', 'key'],
  RunningGame: ['id'],
  KeptTable: ['eveningId'],
  Player: ['id'],
  Identity: ['id'],
  Tally: ['playerId', 'dealt', 'team'],
  MonthTally: ['guildId', 'month', 'playerId'],
  Game: ['id'],
  Seat: ['gameId', 'seat'],
};
const TABLES = Object.keys(KEYS) as SqlTable[];
const ROWS_PER_PAGE = 1000;

// Without statistics, PostgreSQL would plan the first queries for empty tables.
const AFTER_FILLING_POSTGRES = `
  SELECT setval(pg_get_serial_sequence('"Identity"', 'id'), MAX("id")) FROM "Identity";
  ANALYZE ${quoted(TABLES)}`;

/** Copies every row into an empty database, all or none, and returns how many there were. The source is only read. */
export async function copyDatabase(fromUrl: string, toUrl: string, progress: Progress): Promise<number> {
  const from = mustExist(locate(fromUrl));
  const to = locate(toUrl);
  if (from.name === to.name)
    throw new Failure(`${from.name} is both the source and the target. Name another with --to.`);

  return connected(from, { readOnly: true }, async (source) => {
    const read: Read = (work) => explainingErrors(from, () => waitingOutLocks(() => source.withDriver('read', work)));
    if (!isLocutors(await read((driver) => driver.tableNames()))) throw storeError('foreign');
    const lacking = (await read(pendingMigrations)).map(({ name }) => name);
    const lockVersion = (driver: Driver): Promise<unknown> => source.lock.version(driver);
    const versionBefore = await whenUnserved(source, 'read', lockVersion);

    return connected(to, {}, (target) =>
      whenUnserved(target, 'long', async (driver) => {
        await prepareTarget(driver, to, lacking);
        const copied = await copyRows(read, driver, progress);
        // A bot that has started may have played games that the copy missed.
        if (!isDeepStrictEqual(versionBefore, await read(lockVersion))) {
          throw new Failure(`A bot was started on ${from.name} meanwhile, so nothing was copied. Stop it first.`);
        }
        await applyMigrations(driver);
        if (driver.provider === 'postgresql') await driver.runScript(AFTER_FILLING_POSTGRES);
        return copied;
      }),
    );
  });
}

function whenUnserved<T>(
  connection: DatabaseConnection,
  access: 'read' | 'long',
  work: (driver: Driver) => Promise<T>,
): Promise<T> {
  return afterHandover(() => ifUnserved(connection, access, ALL_SERVERS, work));
}

function connected<T>(
  location: Location,
  options: ConnectOptions,
  work: (connection: DatabaseConnection) => Promise<T>,
): Promise<T> {
  return explainingErrors(location, async () => {
    const connection = await connect(location, options);
    return work(connection).finally(() => connection.close());
  });
}

/** Gives the target the source's tables, which may be an older release's. It is migrated once it holds the rows. */
async function prepareTarget(target: Driver, { name }: Location, sourceLacks: readonly string[]): Promise<void> {
  await applyMigrations(target, sourceLacks);
  if ((await countRows(target)) > 0) {
    throw new Failure(`${name} already holds data, so nothing was copied. Copy into an empty database.`);
  }
  if ((await pendingMigrations(target)).length === sourceLacks.length) return;
  for (const table of [...(await tablesIn(target)), LEASES, MIGRATIONS_TABLE])
    await target.runScript(`DROP TABLE "${table}"`);
  await applyMigrations(target, sourceLacks);
}

async function copyRows(read: Read, target: Driver, progress: Progress): Promise<number> {
  const total = await read(countRows);
  let copied = 0;
  for (const table of await read(tablesIn)) {
    let page: Row[] = [];
    do {
      const last = page.at(-1);
      page = await read((driver) => pageAfter(driver, table, last));
      await upsertRows(target, table, page, { key: KEYS[table] });
      copied += page.length;
      progress(copied, total);
    } while (page.length === ROWS_PER_PAGE);
  }
  return copied;
}

function pageAfter(driver: Driver, table: SqlTable, last: Row | undefined): Promise<Row[]> {
  const key = KEYS[table];
  const after = last ? `WHERE (${quoted(key)}) > (${key.map((_, index) => `$${index + 1}`).join()})` : '';
  const sql = `SELECT * FROM "${table}" ${after} ORDER BY ${quoted(key)} LIMIT ${ROWS_PER_PAGE}`;
  return driver.rows<Row>(sql, ...(last ? key.map((column) => last[column]) : []));
}

async function tablesIn(driver: Driver): Promise<SqlTable[]> {
  const present = await driver.tableNames();
  return TABLES.filter((table) => present.includes(table));
}

async function countRows(driver: Driver): Promise<number> {
  const counts = (await tablesIn(driver)).map((table) => `(SELECT COUNT(*) FROM "${table}")`);
  const [row] = await driver.rows<{ total: number | string }>(`SELECT ${counts.join(' + ')} AS total`);
  return Number(row?.total);
}
