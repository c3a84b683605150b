import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ALL_SERVERS } from '../../src/lib/shards.js';
import { connect, statementsOf, type DatabaseConnection } from '../../src/store/connection.js';
import { now } from '../../src/store/deadline.js';
import { locate } from '../../src/store/location.js';
import { migrate } from '../../src/store/maintenance/migrate.js';
import { WriteQueue } from '../../src/store/thread/write-queue.js';
import { emptyDatabase, newGuild, NO_POSTGRES, runSql, saved } from './scene.js';

async function connectTo(url: string) {
  const connection = await connect(locate(url));
  onTestFinished(() => connection.close());
  return connection;
}

/** The value that the query gives inside each kind of write. */
async function whileWriting(connection: DatabaseConnection, sql: string) {
  const answers = [
    await connection.transaction((prisma) => statementsOf(prisma).rows<object>(sql)),
    await connection.withDriver('write', (driver) => driver.rows<object>(sql)),
    await connection.transaction((prisma) => statementsOf(prisma).rows<object>(sql)),
  ];
  return new Set(answers.map(([row]) => String(Object.values(row!)[0])));
}

describe('SQLite', () => {
  it('has every commit wait for the disk, and on macOS for its cache too', async () => {
    const connection = await connectTo(await emptyDatabase('sqlite'));
    const FULL = '2';
    expect(await whileWriting(connection, 'PRAGMA synchronous')).toEqual(new Set([FULL]));
    expect(await whileWriting(connection, 'PRAGMA fullfsync')).toEqual(new Set(['1']));
  });

  it('rolls back a commit that fails, and goes on writing', async () => {
    const connection = await connectTo(await emptyDatabase('sqlite'));
    const table = 'CREATE TABLE chain (id PRIMARY KEY, next REFERENCES chain DEFERRABLE INITIALLY DEFERRED)';
    await connection.withDriver('write', (driver) => driver.runScript(table));
    const link = (id: string, next: string) =>
      connection.transaction((prisma) => statementsOf(prisma).run('INSERT INTO chain VALUES ($1, $2)', id, next));
    await expect(link('broken', 'missing')).rejects.toThrow('SQLite code 787');
    await link('whole', 'whole');
    const ids = await connection.withDriver('read', (driver) => driver.rows('SELECT id FROM chain'));
    expect(ids).toEqual([{ id: 'whole' }]);
  });

  it('commits once for saves that wait together', async () => {
    const connection = await connectTo(await emptyDatabase('sqlite'));
    await migrate(connection, ALL_SERVERS);
    const commits = vi.spyOn(connection, 'withDriver');
    const [writes, deadline] = [new WriteQueue(connection), now() + 60_000];
    await Promise.all(Array.from({ length: 20 }, () => writes.save(saved(newGuild()), deadline)));
    expect(commits).toHaveBeenCalledOnce();
    expect(await connection.read((prisma) => prisma.runningGame.count())).toBe(20);
  });
});

describe.skipIf(NO_POSTGRES)('PostgreSQL (needs TEST_POSTGRES_URL)', () => {
  it.each([
    ['off', 'on'],
    ['remote_apply', 'remote_apply'],
  ])('commits to a database whose synchronous_commit is %s with %s', async (inherited, used) => {
    const url = await emptyDatabase('postgresql');
    await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = ${inherited}`);
    const sql = "SELECT current_setting('synchronous_commit')";
    expect(await whileWriting(await connectTo(url), sql)).toEqual(new Set([used]));
  });
});
