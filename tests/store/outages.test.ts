import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import pg from 'pg';
import { describe, expect, it, vi } from 'vitest';
import type { SavedGame } from '../../src/runner/ports/store.js';
import { connect, statementsOf } from '../../src/store/connection.js';
import { ALL_SERVERS } from '../../src/lib/shards.js';
import { locate } from '../../src/store/location.js';
import { now } from '../../src/store/deadline.js';
import { migrate } from '../../src/store/maintenance/migrate.js';
import { saveGames } from '../../src/store/queries/running.js';
import { WriteQueue } from '../../src/store/thread/write-queue.js';
import type { Store } from '../../src/store/open.js';
import { relayTo } from './relay.js';
import {
  emptyDatabase,
  newGuild,
  NO_POSTGRES,
  onBothDatabases,
  open,
  openElsewhere,
  pathOf,
  runSql,
  saved,
} from './scene.js';

const secret = saved(newGuild(), { state: '{"card":"werewolf"}' });
const newer = { ...secret, state: 'newer' };

async function lock(url: string) {
  if (url.startsWith('file:')) {
    const database = new Database(pathOf(url), { timeout: 5000 });
    database.exec('BEGIN IMMEDIATE');
    return async () => void (database.exec('ROLLBACK'), database.close());
  }
  const client = new pg.Client(url);
  await client.connect();
  await client.query('BEGIN; LOCK "RunningGame" IN EXCLUSIVE MODE');
  return () => client.end();
}

const savesAgain = (store: Store, game: SavedGame) => vi.waitFor(() => store.saveGame(game), { timeout: 20_000 });

onBothDatabases((provider) => {
  it('waits out a short lock, gives up on a long one by name, reads meanwhile, and recovers', async () => {
    const url = await emptyDatabase(provider);
    const store = await open(url);
    let unlock = await lock(url);
    await Promise.all([store.saveGame(newer), sleep(200).then(unlock)]);

    unlock = await lock(url);
    let settled = false;
    const saves = Promise.allSettled([1, 2, 3].map(() => store.saveGame(secret))).finally(() => (settled = true));
    expect(await store.settings(secret.guildId)).toEqual({});
    expect(settled).toBe(false);
    expect(await saves).toMatchObject(Array(3).fill({ reason: { kind: 'locked' } }));

    await unlock();
    expect(await store.runningGames()).toEqual([newer]);
    await store.saveGame(secret);
    expect(store.logged.filter((line) => line.includes('is locked'))).toHaveLength(1);
    expect(store.logged.at(-1)).toContain('works again');
    expect(store.logged.join()).not.toContain('werewolf');
  });
});

describe('on SQLite', () => {
  it('says that the disk is full while the file may not grow, and recovers', async (context) => {
    context.skip(Boolean(spawnSync('prlimit', ['--version']).error) && process.env.CI !== 'true', 'needs prlimit');
    const url = await emptyDatabase('sqlite');
    const store = await openElsewhere(url);
    const limit = (bytes: number | string) => execFileSync('prlimit', [`--pid=${store.pid}`, `--fsize=${bytes}:`]);
    limit(statSync(`${pathOf(url)}-wal`).size);
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'full' });
    limit('unlimited');
    await store.saveGame(newer);
  });

  it('never commits a write whose deadline passed while it was under way', async () => {
    const connection = await connect(locate(await emptyDatabase('sqlite')));
    await migrate(connection, ALL_SERVERS);
    const writes = new WriteQueue(connection);
    const dragging = writes.transaction(
      (prisma) => saveGames(statementsOf(prisma), [secret]).then(() => sleep(400)),
      now() + 300,
    );
    await expect(dragging).rejects.toMatchObject({ kind: 'slow' });
    expect(await connection.read((prisma) => prisma.runningGame.count())).toBe(0);
    await connection.close();
  });

  it("has Prisma's own transactions roll back, and keep every other writer out until they end", async () => {
    const url = await emptyDatabase('sqlite');
    const [connection, other] = [await connect(locate(url)), await connect(locate(url))];
    await migrate(connection, ALL_SERVERS);
    const undone = (prisma) =>
      prisma.$transaction(async (inner) => {
        await inner.server.create({ data: { guildId: '1' } });
        throw new Error('Undo it.');
      });
    await connection.read((prisma) => expect(undone(prisma)).rejects.toThrow('Undo it.'));
    expect(await other.read((prisma) => prisma.server.count())).toBe(0);

    await connection.transaction(async () => {
      await expect(other.transaction(async () => undefined)).rejects.toMatchObject({ kind: 'locked' });
    });
    await Promise.all([connection.close(), other.close()]);
  });

  it('says that the database is full when it has no page left, and rolls back', async () => {
    const connection = await connect(locate(await emptyDatabase('sqlite')));
    const script = (sql: string) => connection.withDriver('write', (driver) => driver.runScript(sql));
    await script('CREATE TABLE heap (bytes); PRAGMA max_page_count = 4');
    await expect(script('INSERT INTO heap VALUES (zeroblob(99999))')).rejects.toMatchObject({ kind: 'full' });
    await script('INSERT INTO heap VALUES (1)');
    await connection.close();
  });

  it('says that the file is read-only, while running and at start-up, and still reads', async () => {
    const url = await emptyDatabase('sqlite');
    const store = await open(url, { shards: null });
    await store.changeSettings(secret.guildId, { ambience: false });
    // Root ignores permissions, but nobody writes to a file whose header has a write version above 2.
    await runSql(url, 'PRAGMA wal_checkpoint(TRUNCATE)');
    const script = `fs.writeSync(fs.openSync(process.argv[1], 'r+'), Buffer.of(3), 0, 1, 18)`;
    execFileSync(process.execPath, ['-e', script, pathOf(url)]);
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'read-only' });
    expect(await store.settings(secret.guildId)).toEqual({ ambience: false });
    await expect(open(url)).rejects.toThrow(/is read-only.* Let this user write/);
  });
});

describe.skipIf(NO_POSTGRES)('on PostgreSQL (needs TEST_POSTGRES_URL)', () => {
  const beforeEachSave = (body: string) => `
    CREATE OR REPLACE FUNCTION hinder() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN NEW; END $$;
    CREATE OR REPLACE TRIGGER hinder BEFORE INSERT ON "RunningGame" FOR EACH ROW EXECUTE FUNCTION hinder()`;

  it('names a slow and a full database, quotes no value, and saves neither write', async () => {
    const url = await emptyDatabase('postgresql');
    const store = await open(url);
    await runSql(url, beforeEachSave('PERFORM pg_sleep(30)'));
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'slow' });
    await runSql(url, beforeEachSave(`RAISE disk_full USING MESSAGE = NEW.state`));
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'full' });
    expect(await store.runningGames()).toEqual([]);
    expect(store.logged.join()).not.toContain('werewolf');
  });

  it('names a read-only database, and writes again once it is not', async () => {
    const url = await emptyDatabase('postgresql');
    const relay = await relayTo(url);
    const store = await open(relay.url);
    const setting = `SET TRANSACTION READ WRITE; ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_read_only`;
    await runSql(url, `${setting} = on`);
    relay.cut();
    relay.restore();
    await vi.waitFor(() => expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'read-only' }), 10_000);
    await runSql(url, `${setting} = off`);
    await savesAgain(store, newer);
  });

  it('lets no write that was lost in the network land over a newer one', async () => {
    const relay = await relayTo(await emptyDatabase('postgresql'));
    const store = await open(relay.url);
    relay.silenceFrom('COMMIT');
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'slow' });
    relay.restore();
    await savesAgain(store, newer);
    relay.deliverLate();
    expect(await store.runningGames()).toEqual([newer]);
  });

  it('keeps its claim through an outage, unless another process took over meanwhile', async () => {
    const url = await emptyDatabase('postgresql');
    const relay = await relayTo(url);
    const onLost = vi.fn();
    const store = await open(relay.url, { onLost });
    relay.cut();
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'unreachable' });
    relay.restore();
    await savesAgain(store, secret);
    expect(onLost).not.toHaveBeenCalled();

    relay.cut();
    const heir = await open(url);
    await heir.saveGame(newer);
    relay.restore();
    await vi.waitFor(() => expect(onLost).toHaveBeenCalledOnce(), 10_000);
    await expect(store.saveGame(secret)).rejects.toMatchObject({ kind: 'claim-lost' });
    expect(await heir.runningGames()).toEqual([newer]);
  });
});
