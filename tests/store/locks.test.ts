import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Failure } from '../../src/lib/failure.js';
import { serves } from '../../src/lib/shards.js';
import { overlap } from '../../src/store/postgres/leases.js';
import { emptyDatabase, newGuild, NO_POSTGRES, onBothDatabases, open, openElsewhere, pathOf, saved } from './scene.js';

it('finds two sets of shards to overlap exactly when some server is in both', () => {
  const shards = fc
    .integer({ min: 1, max: 12 })
    .chain((count) =>
      fc.record({ count: fc.constant(count), ids: fc.uniqueArray(fc.nat(count - 1), { minLength: 1, maxLength: 3 }) }),
    );
  const guilds = Array.from({ length: 144 }, (_, index) => String(BigInt(index) << 22n));
  fc.assert(
    fc.property(
      shards,
      shards,
      (a, b) => overlap(a, b) === guilds.some((guild) => serves(a, guild) && serves(b, guild)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

describe.skipIf(NO_POSTGRES)('processes that share PostgreSQL (needs TEST_POSTGRES_URL)', () => {
  it('lets processes start together on an empty database, and hands a killed one’s games on under a new count', async () => {
    const url = await emptyDatabase('postgresql');
    const [even, odd] = await Promise.all([0, 1].map((id) => openElsewhere(url, { ids: [id], count: 2 })));
    const games = [0, 1, 2, 3].map((shard) => saved(newGuild(shard)));
    for (const [shard, game] of games.entries()) await (shard % 2 ? odd : even).saveGame(game);

    await even.saveGame({ ...games[2], state: 'confirmed' });
    await even.kill();
    const heir = await open(url, { shards: { ids: [2], count: 4 } });
    expect(await heir.runningGames()).toEqual([{ ...games[2], state: 'confirmed' }]);
    expect(await heir.serverIds()).toEqual([games[2].guildId]);
    await odd.saveGame(games[1]);
  });

  it.concurrent(
    'refuses shards that a live process serves under another count, and admits a tool that claims none',
    async () => {
      const url = await emptyDatabase('postgresql');
      const first = await open(url, { shards: { ids: [0], count: 2 } });
      await first.saveGame(saved(newGuild()));
      const [refusal, tool] = await Promise.all([
        open(url, { shards: { ids: [1], count: 3 } }).catch((error) => error),
        open(url, { shards: null }),
      ]);
      expect(refusal).toBeInstanceOf(Failure);
      expect(refusal.message).toMatch(new RegExp(`process ${process.pid} .* shard 0 of 2 .* shard 1 of 3`));
      expect(await tool.runningGames()).toEqual([]);
      expect(await first.runningGames()).toHaveLength(1);
    },
  );
});

describe.concurrent('SQLite', () => {
  it('lets one of two processes that start together serve, whatever their shards, and admits a tool', async () => {
    const url = await emptyDatabase('sqlite');
    const starts = await Promise.allSettled([0, 1].map((id) => openElsewhere(url, { ids: [id], count: 2 })));
    expect(starts.flatMap((start) => (start.status === 'rejected' ? start.reason.message : []))).toEqual([
      expect.stringMatching(/Another Locutor.* only PostgreSQL/),
    ]);
    const [bot] = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
    const tool = await open(url, { shards: null });
    await bot!.saveGame(saved(newGuild()));
    expect(await tool.runningGames()).toEqual([]);
  });

  it('hands a killed process’s games on, under a new count of shards', async () => {
    const url = await emptyDatabase('sqlite');
    const first = await openElsewhere(url);
    const games = [0, 1, 2, 3].map((shard) => saved(newGuild(shard)));
    for (const game of games) await first.saveGame(game);
    await first.kill();
    const heir = await open(url, { shards: { ids: [2], count: 4 } });
    expect(await heir.runningGames()).toEqual([games[2]]);
    expect(await heir.serverIds()).toEqual([games[2]!.guildId]);
  });
});

onBothDatabases((provider) => {
  it.concurrent('waits for a process that is closing, and finds its last write', async () => {
    const url = await emptyDatabase(provider);
    const first = await open(url);
    const second = open(url);
    await sleep(1500);
    const game = saved(newGuild());
    await Promise.all([first.saveGame(game), first.close()]);
    expect(await (await second).runningGames()).toEqual([game]);
    await expect(first.saveGame(game)).rejects.toMatchObject({ kind: 'closed' });
  });
});

it('fences off a process whose lock file was deleted, once another has taken over', async (context) => {
  context.skip(process.platform === 'win32', 'Windows does not delete a file that is open');
  const url = await emptyDatabase('sqlite');
  const onLost = vi.fn();
  const first = await open(url, { onLost });
  rmSync(`${pathOf(url)}-claims`, { recursive: true });
  const second = await open(url);
  await expect(first.saveGame(saved(newGuild()))).rejects.toMatchObject({ kind: 'claim-lost' });
  expect(onLost).toHaveBeenCalledOnce();
  expect(await second.runningGames()).toEqual([]);
});
