import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { shuffled } from '../../src/rules/random.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { emptyDatabase, newGuild, newPerson, open, pathOf, play, runSql } from './scene.js';

/** Read by another process, since closing a file here would drop the store's locks on it. */
function bytesOf(path: string, ends = ['', '-wal', '-shm']) {
  const script = 'for (const file of process.argv.slice(1)) process.stdout.write(fs.readFileSync(file))';
  const files = ends.map((end) => path + end);
  return execFileSync(process.execPath, ['-e', script, ...files], { maxBuffer: 2 ** 26 }).toString('latin1');
}

it("leaves no byte of a forgotten user's id or name in SQLite's file or its WAL", async () => {
  const url = await emptyDatabase('sqlite');
  const store = await open(url);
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

  // An id stands in a row and in an index. A third copy is one left behind when rows moved between pages.
  await runSql(url, 'PRAGMA wal_checkpoint(TRUNCATE)');
  const copies = new Map<string, number>();
  for (const [id] of bytesOf(pathOf(url), ['']).matchAll(/77\d{7}123456789/g))
    copies.set(id, (copies.get(id) ?? 0) + 1);
  const leaving = people.filter(({ userId }) => (copies.get(userId) ?? 0) > 2).slice(0, 8);
  expect(leaving.length).toBeGreaterThan(0);
  const staying = newPerson('Somebody else');
  await play(store, guild, [...leaving, staying]);
  for (const { userId } of leaving) await store.forgetUser(userId);

  const after = bytesOf(pathOf(url));
  expect([...leaving, staying].filter(({ userId, name }) => after.includes(userId) || after.includes(name))).toEqual([
    staying,
  ]);
});
