import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { Failure } from '../../src/lib/failure.js';
import { locate } from '../../src/store/location.js';
import { sqlBetween } from '../../tools/prisma/diff.js';
import { MIGRATED_SCHEMA, PROVIDERS, sourceSchema } from '../../tools/prisma/schemas.js';
import { relayTo } from './relay.js';
import { emptyDatabase, NO_POSTGRES, onBothDatabases, open, runSql, scratchFolder } from './scene.js';

async function refusalOf(url: string) {
  const error = await open(url).catch((error) => error);
  expect(error).toBeInstanceOf(Failure);
  return error.message;
}

it('has a migration for every change to the schema', async () => {
  const migrated = readFileSync(MIGRATED_SCHEMA, 'utf8');
  for (const provider of PROVIDERS) {
    expect(await sqlBetween(provider, migrated, sourceSchema())).toBeNull();
    expect(await sqlBetween(provider, migrated, `${migrated}\nmodel New {\nid Int @id\n}`)).toContain(
      'CREATE TABLE "New"',
    );
  }
});

it('reads a file URL as people write it', () => {
  const path = resolve('my data', 'a.db');
  for (const url of [
    'file:./my data/a.db',
    'file:my data/a.db?connection_limit=1',
    `file:${path}`,
    pathToFileURL(path).href,
  ]) {
    expect(locate(url)).toMatchObject({ provider: 'sqlite', path });
  }
});

it.each([
  'mysql://me:hunter2@127.0.0.1/db',
  'postgres://me:hunter2#x@127.0.0.1/db',
  'postgres://me:12/hunter2@127.0.0.1/db',
  'postgres://me:12?hunter2@127.0.0.1/db',
  'postgres://me:12?a=hunter2@127.0.0.1/db',
  'postgres://me:hunter2%e9x@127.0.0.1/db',
  'file:',
])('explains the URL %s without quoting it', (url) => {
  expect(() => locate(url)).toThrow(/^(?!.*(hunter2|e9x)).*postgresql:\/\/USER:PASSWORD/);
});

it('refuses a file that is not a database, and leaves it as it was', async () => {
  const path = join(scratchFolder(), 'notes.txt');
  const notes = 'Buy milk.\n'.repeat(100);
  writeFileSync(path, notes);
  expect(await refusalOf(`file:${path}`)).toMatch(/not a database.* Check the path/);
  expect(await refusalOf(`file:${path}/under.db`)).toMatch(/Check that the URL names a file/);
  expect(readFileSync(path, 'utf8')).toBe(notes);
});

it.skipIf(NO_POSTGRES)('names what is wrong with a PostgreSQL URL, and never its password', async () => {
  const url = await emptyDatabase('postgresql');
  const relay = await relayTo(url);
  relay.cut();
  const password = new URL(url).password || 'hunter2';
  const changed = (base: string, change: Partial<URL>) => Object.assign(new URL(base), { password }, change).href;
  const messages = await Promise.all(
    [
      changed(url, { pathname: 'locutor_absent' }),
      changed(url, { username: 'locutor_nobody' }),
      changed(relay.url, {}),
    ].map(refusalOf),
  );
  expect(messages).toEqual(
    [/does not exist.* createdb/, /denied access.* user and password/, /unreachable.* is running/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  expect(messages.join()).not.toContain(`:${password}@`);
  expect(messages.join()).not.toContain('hunter2');
});

onBothDatabases((provider) => {
  it('opens a database of the first release whole, and refuses one of a newer release', async () => {
    const url = provider === 'sqlite' ? `file:${join(scratchFolder(), 'old.db')}` : await emptyDatabase(provider);
    const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
    await runSql(url, fixture(`1.0.0-${provider}.sql`) + fixture('1.0.0-rows.sql'));
    const store = await open(url);
    const guild = '81384788765712384';
    expect({
      running: await store.runningGames(),
      settings: await store.settings(guild),
      decks: await store.decks(guild),
      history: await store.history(guild, 0, 10),
      stats: await store.stats(guild, '101'),
      leaderboard: await store.leaderboard(guild, 10),
    }).toMatchObject(JSON.parse(fixture('1.0.0-expected.json')));
    await store.close();

    await runSql(
      url,
      `
      INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
      VALUES ('1', '', '29990101000000_vampires', CURRENT_TIMESTAMP)`,
    );
    expect(await refusalOf(url)).toMatch(/newer release.*vampires.*Upgrade/);
  });
});
