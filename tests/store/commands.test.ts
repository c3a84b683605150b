import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Database from 'libsql';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { ALL_SERVERS } from '../../src/lib/shards.js';
import { backUpDatabase } from '../../src/store/maintenance/backup.js';
import { connect } from '../../src/store/connection.js';
import { copyDatabase } from '../../src/store/maintenance/copy.js';
import { locate } from '../../src/store/location.js';
import type { Store } from '../../src/store/open.js';
import { fixture } from '../released/fixture.js';
import { runOnPostgres } from '../support/postgres.js';
import {
  emptyDatabase,
  newGuild,
  newPerson,
  NO_POSTGRES,
  onBothDatabases,
  open,
  openElsewhere,
  pathOf,
  play,
  runSql,
  saved,
  scratchFolder,
} from './scene.js';

const run = promisify(execFile);
const guild = newGuild();
const table = [{ ...newPerson('João 🐺'), won: true }, newPerson("D'Ávila"), newPerson('Caio')];
const FILLERS = 2100;

function locutor(url: string, ...args: string[]) {
  const options = { cwd: scratchFolder(), env: { ...process.env, DATABASE_URL: url } };
  return run(process.execPath, [packageFile('dist', 'cli', 'locutor.js'), 'database', ...args], options);
}

async function everything(store: Store) {
  return Promise.all([
    store.runningGames(),
    store.serverIds(),
    store.settings(guild),
    store.decks(guild),
    store.decks('1'),
    store.history(guild, 0, 10),
    store.stats(guild, table[0].userId),
    store.leaderboard(guild, 10),
  ]);
}

async function contentsOf(url: string) {
  if (url.startsWith('file:')) return readFileSync(pathOf(url), 'latin1');
  const everyRow = `
    SELECT tablename, query_to_xml(format('TABLE %I', tablename), true, true, '')::text AS rows
    FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`;
  return (await runOnPostgres(url, everyRow)).rows;
}

let original: string;
let expected: Awaited<ReturnType<typeof everything>>;
const sameAsOriginal = () => backUpDatabase(original, join(scratchFolder(), 'twin.db')).then((path) => `file:${path}`);

beforeAll(async () => {
  original = await emptyDatabase('sqlite');
  const store = await open(original);
  await play(store, guild, table);
  await play(store, guild, [...table, { name: 'Robô', userId: null }]);
  await store.changeSettings(guild, { language: 'pt-BR' });
  await store.saveDeck(guild, { name: 'Confusão', cards: ['seer', 'witch'] }, { userId: '5050505050' });
  await store.saveGame(saved(guild, { userIds: [table[0].userId] }));
  const fillers = Array.from({ length: FILLERS }, (_, index) => `('1', '${index}', '${index}', '[]')`);
  await runSql(original, `INSERT INTO "Deck" ("guildId", "key", "name", "cards") VALUES ${fillers.join()}`);
  expected = await everything(store);
  await store.close();
});

describe('database backup', () => {
  it('backs up beside a running bot, and the documented restore brings that moment back', async () => {
    const url = await sameAsOriginal();
    const bot = await openElsewhere(url);
    const unflushed = saved(guild, { savedAt: 1_800_000_000_000 });
    await bot.saveGame(unflushed);
    const file = join(scratchFolder(), "Ana's backups", 'monday.db');
    expect((await locutor(url, 'backup', file)).stdout).toContain(file);
    await bot.saveGame(saved(guild));
    await bot.kill();

    for (const end of ['', '-wal', '-shm']) rmSync(pathOf(url) + end);
    copyFileSync(file, pathOf(url));
    expect(await everything(await open(url))).toEqual(expected.with(0, [...expected[0], unflushed]));
  });

  it('lets only one of two backups at once have the same name', async () => {
    const file = join(scratchFolder(), 'twice.db');
    const both = await Promise.allSettled([1, 2].map(() => backUpDatabase(original, file)));
    expect(both.flatMap((each) => (each.status === 'rejected' ? each.reason.message : []))).toEqual([
      expect.stringContaining('already exists'),
    ]);
  });

  it('overwrites no file, creates no database, and leaves PostgreSQL to pg_dump', async () => {
    const absent = join(scratchFolder(), 'absent.db');
    await expect(backUpDatabase(original, pathOf(original))).rejects.toThrow('already exists');
    await expect(backUpDatabase(original, join(pathOf(original), 'b.db'))).rejects.toThrow('Cannot write');
    await expect(backUpDatabase(`file:${absent}`, `${absent}.bak`)).rejects.toThrow('There is no database');
    await expect(backUpDatabase('postgres://me@127.0.0.1/db', absent)).rejects.toThrow('pg_dump');
    expect(existsSync(absent)).toBe(false);
  });
});

onBothDatabases((provider) => {
  it('copies everything from SQLite into an empty database, and into no other', async () => {
    const [source, target] = [await sameAsOriginal(), await emptyDatabase(provider)];
    const { stdout, stderr } = await locutor(source, 'copy', '--to', target);
    expect(stderr).toMatch(/Copying .* (\d+)\/\1 rows/);
    expect(stdout).toMatch(/Copied \d+ rows/);
    await expect(copyDatabase(source, target, () => undefined)).rejects.toThrow('already holds data');
    await expect(copyDatabase(source, source, () => undefined)).rejects.toThrow('both the source and the target');
    expect(await everything(await open(target))).toEqual(expected);
  });

  it("copies an older release's database without changing it, also into one that the doctor has made", async () => {
    const source = provider === 'sqlite' ? `file:${join(scratchFolder(), 'old.db')}` : await emptyDatabase(provider);
    await runSql(source, fixture('1.0.0', `${provider}.sql`));
    const before = await contentsOf(source);
    const target = await emptyDatabase(provider === 'sqlite' && !NO_POSTGRES ? 'postgresql' : 'sqlite');
    await (await open(target, { shards: null })).close();
    await copyDatabase(source, target, () => undefined);
    if (provider === 'sqlite') await backUpDatabase(source, join(scratchFolder(), 'backup.db'));
    expect(await contentsOf(source)).toEqual(before);

    const { guildId, games, leaderboard } = JSON.parse(fixture('1.0.0', `${provider}.json`));
    const store = await open(target);
    expect(await store.leaderboard(guildId, 25)).toMatchObject(leaderboard);
    await play(store, guild, table);
    expect((await store.history(guildId, 0, 10)).games).toMatchObject(games);
  });

  it("refuses another program's database, and leaves it as it was", async () => {
    const url = provider === 'sqlite' ? `file:${join(scratchFolder(), 'shop.db')}` : await emptyDatabase(provider);
    await runSql(url, 'CREATE TABLE orders (item TEXT)');
    const before = await contentsOf(url);
    const refusal = "The database is not Locutor's";
    await expect(copyDatabase(url, await emptyDatabase('sqlite'), () => undefined)).rejects.toThrow(refusal);
    if (provider === 'sqlite') {
      await expect(backUpDatabase(url, join(scratchFolder(), 'backup.db'))).rejects.toThrow(refusal);
      await expect(copyDatabase(original, url, () => undefined)).rejects.toThrow(refusal);
      await expect(open(url)).rejects.toThrow(refusal);
    }
    expect(await contentsOf(url)).toEqual(before);
  });

  it('copies nothing if a bot has run on the source meanwhile', async () => {
    const [source, target] = [await emptyDatabase(provider), await emptyDatabase('sqlite')];
    await copyDatabase(original, source, () => undefined);
    const orders = join(scratchFolder(), 'calls.json');
    writeFileSync(orders, JSON.stringify({ url: source, shards: ALL_SERVERS, calls: [] }));
    const runBot = vi.fn().mockImplementationOnce(() => {
      execFileSync(process.execPath, [packageFile('tests', 'store', 'calling-process.mjs'), orders]);
    });
    await expect(copyDatabase(source, target, runBot)).rejects.toThrow('A bot was started');
  });

  it('leaves the target empty when a copy breaks off', async () => {
    const [source, target] = [await sameAsOriginal(), await emptyDatabase(provider)];
    const breakOff = (copied: number) => {
      if (copied > FILLERS) throw new Error('Broken off.');
    };
    await expect(copyDatabase(source, target, breakOff)).rejects.toThrow('Cannot use');
    expect(await copyDatabase(source, target, () => undefined)).toBeGreaterThan(FILLERS);
  });
});

it.concurrent('copies nothing from under a running bot', async () => {
  const source = await sameAsOriginal();
  await open(source);
  await expect(copyDatabase(source, await emptyDatabase('sqlite'), () => undefined)).rejects.toThrow('Stop it first');
});

it.concurrent("migrates no database under an older release's running bot", async () => {
  const url = `file:${join(scratchFolder(), 'old.db')}`;
  await runSql(url, fixture('1.0.0', 'sqlite.sql'));
  const older = await connect(locate(url));
  // Releases up to 1.1.0 lock a file that is named by a number.
  mkdirSync(`${pathOf(url)}-claims`);
  const lock = new Database(join(`${pathOf(url)}-claims`, '12345'));
  lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  await expect(open(url, { shards: null })).rejects.toThrow('Stop it first');
  expect(await older.withDriver('read', (driver) => driver.tableNames())).not.toContain('Identity');
  await older.close();
  lock.close();
});

it.concurrent('restores PostgreSQL from the documented pg_dump, taken while the bot runs', async (context) => {
  const noTools = Boolean(spawnSync('pg_dump', ['--version']).error) && process.env.CI !== 'true';
  context.skip(NO_POSTGRES || noTools, 'needs TEST_POSTGRES_URL and pg_dump');
  const [live, restored] = [await emptyDatabase('postgresql'), await emptyDatabase('postgresql')];
  await copyDatabase(await sameAsOriginal(), live, () => undefined);
  await open(live);
  const file = join(scratchFolder(), 'locutor.dump');
  await run('pg_dump', ['--format=custom', `--file=${file}`, `--dbname=${live}`]);
  await run('pg_restore', ['--no-owner', '--single-transaction', `--dbname=${restored}`, file]);
  expect(await everything(await open(restored))).toEqual(expected);
});
