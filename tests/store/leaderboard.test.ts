import { beforeAll, expect, it } from 'vitest';
import type { Period } from '../../src/runner/ports/store.js';
import type { Store } from '../../src/store/open.js';
import { busyEvening } from '../released/busy-evening.js';
import { restore } from '../released/database.js';
import { fixture } from '../released/fixture.js';
import { emptyDatabase, newGuild, newPerson, onBothDatabases, open, play } from './scene.js';

const HOUR = 3_600_000;
const MARCH = Date.UTC(2027, 2);

onBothDatabases((provider) => {
  let store: Store;
  beforeAll(async () => void (store = await open(await emptyDatabase(provider))));

  it('counts the games of the period, to the millisecond, and none with a computer player', async () => {
    const [guild, ana] = [newGuild(), newPerson('Ana')];
    for (const finishedAt of [MARCH - 1, MARCH, MARCH + HOUR]) await play(store, guild, [ana], { finishedAt });
    await play(store, guild, [ana, { name: 'Ada', userId: null }], { finishedAt: MARCH + HOUR });
    await play(store, newGuild(), [ana], { finishedAt: MARCH + HOUR });
    const periods: Period[] = [
      'all',
      { monthOf: MARCH - 1 },
      { monthOf: MARCH },
      { since: MARCH },
      { since: MARCH + 1 },
    ];
    const boards = await Promise.all(periods.map((period) => store.leaderboard(guild, 10, period)));
    expect(boards.map(([only]) => only?.games)).toEqual([3, 1, 2, 2, 1]);

    await store.forgetUser(ana.userId);
    for (const period of periods) expect(await store.leaderboard(guild, 10, period)).toEqual([]);
  });

  it('adds the asker under the best, and gives equal points the same place', async () => {
    const guild = newGuild();
    const [ana, bia, caio, duda, edu] = ['Ana', 'Bia', 'Caio', 'Duda', 'Edu'].map(newPerson);
    const won = (person: typeof ana) => ({ ...person!, won: true });
    await play(store, guild, [won(ana), won(bia), won(caio), duda!, edu!], { finishedAt: MARCH });
    await play(store, guild, [won(ana), won(bia)], { finishedAt: MARCH });
    for (const period of ['all', { monthOf: MARCH }, { since: MARCH }] as const) {
      const places = async (asker: string) =>
        (await store.leaderboard(guild, 2, period, asker)).map(
          ({ name, place, points }) => `${place} ${name} ${points}`,
        );
      expect(await places(edu!.userId)).toEqual(['1 Ana 50', '1 Bia 50', '4 Edu 36']);
      expect([await places(bia!.userId), await places('404')]).toEqual(Array(2).fill(['1 Ana 50', '1 Bia 50']));
    }
  });

  it('gives one ping an hour to a server, however many ask at once', async () => {
    const guild = newGuild();
    const answers = await Promise.all([0, 1, 2].map(() => store.takePing(guild, MARCH)));
    expect(answers).toEqual(['taken', { nextAt: MARCH + HOUR }, { nextAt: MARCH + HOUR }]);
    expect(await store.takePing(newGuild(), MARCH)).toBe('taken');
    expect(await store.takePing(guild, MARCH + HOUR - 1)).not.toBe('taken');
    expect(await store.takePing(guild, MARCH + HOUR)).toBe('taken');
  });

  it.for(['1.0.0', '1.1.0'])('counts the games of release %s in their month and their night', async (release) => {
    const sql = release === '1.0.0' ? fixture(release, `${provider}.sql`) : busyEvening(provider).sql;
    const old = await open(await restore(provider, sql));
    let ranked = 0;
    for (const guild of await old.serverIds()) {
      const oldest = (await old.history(guild, 0, 100)).games.at(-1)?.finishedAt ?? 0;
      const all = await old.leaderboard(guild, 25);
      expect(await old.leaderboard(guild, 25, { monthOf: oldest })).toEqual(all);
      expect(await old.leaderboard(guild, 25, { since: oldest })).toEqual(all);
      expect(await old.leaderboard(guild, 25, { monthOf: oldest + 31 * 24 * HOUR })).toEqual([]);
      ranked += all.length;
    }
    expect(ranked).toBeGreaterThan(1);
  });
});
