import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it, vi } from 'vitest';
import { FORGET_LIMIT } from '../../src/runner/ports/store.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { shuffled } from '../../src/rules/random.js';
import {
  emptyDatabase,
  newGuild,
  newPerson,
  onBothDatabases,
  open,
  pathOf,
  play,
  runSql,
  saved,
  scratchFolder,
  type Person,
} from './scene.js';

/** Read by another process, since closing a file here would drop the store's locks on it. */
function bytesOf(url: string, ends = ['', '-wal', '-shm']) {
  const script = 'for (const file of process.argv.slice(1)) process.stdout.write(fs.readFileSync(file))';
  const files = ends.map((end) => pathOf(url) + end);
  return execFileSync(process.execPath, ['-e', script, ...files], { maxBuffer: 2 ** 27 });
}

function tracedIn(url: string, people: Person[]) {
  const bytes = bytesOf(url);
  return people.filter(({ userId, name }) => bytes.includes(userId) || bytes.includes(name));
}

describe('on SQLite', () => {
  it("leaves no byte of a forgotten user's id or name, though the first release's file held stale copies", async () => {
    const url = `file:${join(scratchFolder(), 'old.db')}`;
    await runSql(url, readFileSync(new URL('fixtures/1.0.0-sqlite.sql', import.meta.url), 'utf8'));
    const guild = newGuild();
    const random = seededRandom(5);
    const people = Array.from({ length: 3000 }, (_, index) => newPerson(`Person ${index} of the village`));
    const joins = shuffled(people, random).map(
      ({ userId }) => `INSERT INTO "Player" VALUES ('${random(1e9)}', '${guild}', '${userId}', '[]', 0, 0, 0, 0, 0);`,
    );
    const renames = shuffled(people, random).map(
      ({ userId, name }) => `UPDATE "Player" SET names = '["${name}"]' WHERE "userId" = '${userId}';`,
    );
    await runSql(url, `PRAGMA secure_delete = ON; BEGIN; ${joins.join('')} ${renames.join('')} COMMIT`);

    // An id stood in a row and in an index. A third copy is one left behind when rows moved between pages.
    const ids = Array.from(String(bytesOf(url, [''])).matchAll(/77\d{7}123456789/g), ([id]) => id).sort();
    const stale = new Set(ids.filter((id, index) => id === ids[index + 2]));
    const leaving = people.filter(({ userId }) => stale.has(userId)).slice(0, 8);
    expect(leaving.length).toBeGreaterThan(0);
    const store = await open(url);
    const staying = newPerson('Somebody else');
    await play(store, guild, [...leaving, staying]);
    for (const { userId } of leaving) expect(await store.forgetUser(userId)).toBe('forgotten');
    expect(tracedIn(url, [...leaving, staying])).toEqual([staying]);
  });

  it('leaves no byte of a server that it forgets, whose players kept changing their names', async () => {
    const url = await emptyDatabase('sqlite');
    const store = await open(url);
    const random = seededRandom(7);
    const [gone, staying] = [newGuild(), newGuild()].map((guild, which) => ({
      guild,
      people: Array.from({ length: 120 }, (_, index) => newPerson(`Person ${index} of village ${which}`)),
    }));
    for (let game = 0; game < 40; game++) {
      for (const { guild, people } of [gone, staying]) {
        const table = shuffled(people, random).slice(0, 10);
        await play(
          store,
          guild,
          table.map((person) => ({ ...person, name: person.name + '!'.repeat(random(40)) })),
        );
      }
    }
    await store.forgetServer(gone.guild);
    expect(tracedIn(url, gone.people)).toEqual([]);
    expect(tracedIn(url, staying.people).length).toBeGreaterThan(100);
  });

  it('says that traces remain while another program reads the file, and wipes them once it stops', async () => {
    const url = await emptyDatabase('sqlite');
    const store = await open(url);
    const [guild, eva] = [newGuild(), newPerson('Eva Lúcia')];
    await play(store, guild, [eva, newPerson('Bia'), newPerson('Caio')]);
    const reader = new Database(pathOf(url));
    reader.exec('BEGIN; SELECT * FROM "Player"');
    expect(await store.forgetUser(eva.userId)).toBe('traces-remain');
    expect((await store.stats(guild, eva.userId)).games).toBe(0);
    expect(tracedIn(url, [eva])).toEqual([eva]);
    reader.exec('COMMIT');
    await vi.waitFor(() => expect(tracedIn(url, [eva])).toEqual([]), { timeout: 30_000, interval: 500 });
  });

  it("writes as little to forget one user among 50,000 as that user's rows take", async () => {
    const url = await emptyDatabase('sqlite');
    const store = await open(url);
    await runSql(
      url,
      `WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 50000)
       INSERT INTO "Player" SELECT n, '1', 0, 0, 0, 0, 0 FROM each;
       INSERT INTO "Identity" SELECT NULL, id, '1', substr(id, -4), id, '["Someone"]' FROM "Player";
       DELETE FROM "Player" WHERE id LIKE '%7'`,
    );
    const eva = newPerson('Eva');
    await play(store, newGuild(), [eva, newPerson('Bia'), newPerson('Caio')]);
    await runSql(url, 'PRAGMA wal_checkpoint(TRUNCATE)');
    const before = bytesOf(url, ['']);
    expect(await store.forgetUser(eva.userId)).toBe('forgotten');
    const after = bytesOf(url, ['']);
    const pages = Array.from({ length: before.length / 4096 }, (_, page) => page * 4096);
    expect(pages.length).toBeGreaterThan(1000);
    expect(pages.filter((at) => before.compare(after, at, at + 4096, at, at + 4096) !== 0).length).toBeLessThan(30);
  });
});

onBothDatabases((provider) => {
  it('refuses a user who asks too often, and nobody else', async () => {
    const store = await open(await emptyDatabase(provider));
    const { userId } = newPerson('Eager');
    const outcomes = await Promise.all(Array.from({ length: FORGET_LIMIT.count + 1 }, () => store.forgetUser(userId)));
    expect(outcomes).toEqual([...Array(FORGET_LIMIT.count).fill('forgotten'), 'too-often']);
    expect(await store.forgetUser(newPerson('Patient').userId)).toBe('forgotten');
  });

  it('saves a game ahead of a crowd that asked to be forgotten first', async () => {
    const store = await open(await emptyDatabase(provider));
    let forgotten = 0;
    const crowd = Array.from({ length: 20 }, () =>
      store.forgetUser(newPerson('Anyone').userId).then(() => forgotten++),
    );
    await store.saveGame(saved(newGuild()));
    expect(forgotten).toBe(0);
    await Promise.all(crowd);
  });

  it('says that forgetting is unfinished when the database fails, and finishes when asked again', async () => {
    const url = await emptyDatabase(provider);
    const store = await open(url);
    const [guild, eva] = [newGuild(), newPerson('Eva')];
    await play(store, guild, [eva, newPerson('Bia'), newPerson('Caio')]);
    await runSql(url, 'ALTER TABLE "Tally" RENAME TO "Elsewhere"');
    expect(await store.forgetUser(eva.userId)).toBe('unfinished');
    await runSql(url, 'ALTER TABLE "Elsewhere" RENAME TO "Tally"');
    expect((await store.stats(guild, eva.userId)).games).toBe(1);
    expect(await store.forgetUser(eva.userId)).toBe('forgotten');
    expect((await store.stats(guild, eva.userId)).games).toBe(0);
  });
});
