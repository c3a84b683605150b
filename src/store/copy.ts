import { Failure } from '../lib/failure.js';
import { ALL_SERVERS } from '../lib/shards.js';
import { claimShards } from './claim.js';
import { connect, type Connection, type Tables } from './connection.js';
import { waitingOutLocks } from './deadline.js';
import { explainingFaults } from './faults.js';
import type { Prisma } from './generated/sqlite/client.js';
import { locate, mustExist, type Location } from './location.js';
import { migrate } from './migrate.js';
import { quoted, upsertRows } from './queries/upsert.js';

type Table = Exclude<Prisma.ModelName, 'Claim'>;
type Row = Record<string, unknown>;
type Read = <T>(work: (tables: Tables) => Promise<T>) => Promise<T>;
export type Progress = (copied: number, total: number) => void;

/** A new model fails the type check until it is listed here. */
const KEYS: Record<Table, readonly string[]> = {
  Server: ['guildId'],
  Deck: ['guildId', 'key'],
  RunningGame: ['id'],
  Player: ['id'],
  Tally: ['playerId', 'dealt', 'team'],
  Game: ['id'],
  Seat: ['gameId', 'seat'],
};
const TABLES = Object.keys(KEYS) as Table[];
const ROWS_PER_PAGE = 1000;

/** Copies every row into an empty database, all or none, and returns how many there were. */
export async function copyDatabase(fromUrl: string, toUrl: string, progress: Progress): Promise<number> {
  const from = mustExist(locate(fromUrl));
  const to = locate(toUrl);
  if (from.name === to.name)
    throw new Failure(`${from.name} is both the source and the target. Name another with --to.`);

  return alone(from, (source) => {
    const read: Read = (work) => explainingFaults(from, () => waitingOutLocks(() => source.transaction('read', work)));
    return alone(to, (target) =>
      target.transaction('long', async (tables) => {
        if ((await countRows(tables)) > 0) {
          throw new Failure(`${to.name} already holds data, so nothing was copied. Copy into an empty database.`);
        }
        return copyRows(read, target, progress);
      }),
    );
  });
}

/** Claiming every server keeps a bot from playing games that the copy would miss. */
function alone<T>(location: Location, work: (connection: Connection) => Promise<T>): Promise<T> {
  return explainingFaults(location, async () => {
    const connection = await connect(location);
    try {
      await migrate(connection);
      await claimShards(connection, ALL_SERVERS);
      return await work(connection);
    } finally {
      await connection.close();
    }
  });
}

async function copyRows(read: Read, target: Connection, progress: Progress): Promise<number> {
  const total = await read(countRows);
  let copied = 0;
  for (const table of TABLES) {
    let page: Row[] = [];
    do {
      const last = page.at(-1);
      page = await read((tables) => pageAfter(tables, table, last));
      await upsertRows(target, table, page, { key: KEYS[table] });
      copied += page.length;
      progress(copied, total);
    } while (page.length === ROWS_PER_PAGE);
  }
  // Without statistics, PostgreSQL would plan the first queries for empty tables.
  if (target.provider === 'postgresql') await target.runScript(`ANALYZE ${quoted(TABLES)}`);
  return copied;
}

function pageAfter(tables: Tables, table: Table, last: Row | undefined): Promise<Row[]> {
  const key = KEYS[table];
  const after = last ? `WHERE (${quoted(key)}) > (${key.map((_, index) => `$${index + 1}`).join()})` : '';
  const sql = `SELECT * FROM "${table}" ${after} ORDER BY ${quoted(key)} LIMIT ${ROWS_PER_PAGE}`;
  return tables.$queryRawUnsafe<Row[]>(sql, ...(last ? key.map((column) => last[column]) : []));
}

async function countRows(tables: Tables): Promise<number> {
  const counts = TABLES.map((table) => `(SELECT COUNT(*) FROM "${table}")`);
  const [row] = await tables.$queryRawUnsafe<{ total: bigint }[]>(`SELECT ${counts.join(' + ')} AS total`);
  return Number(row?.total);
}
