import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { backUpDatabase } from '../../src/store/backup.js';
import { copyDatabase } from '../../src/store/copy.js';
import type { Store } from '../../src/store/open.js';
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
    store.claimGames(),
    store.serverIds(),
    store.settings(guild),
    store.decks(guild),
    store.decks('1'),
    store.history(guild, 0, 10),
    store.stats(guild, table[0].userId),
    store.leaderboard(guild, 10),
  ]);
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
  await store.saveDeck(guild, { name: 'Confusão', cards: ['seer', 'witch'] });
  await store.saveGame(saved(guild, { userIds: [table[0].userId] }));
  const fillers = Array.from({ length: FILLERS }, (_, index) => `('1', '${index}', '${index}', '[]')`);
  await runSql(original, `INSERT INTO "Deck" VALUES ${fillers.join()}`);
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
