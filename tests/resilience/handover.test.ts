import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { TestGame } from '../../tools/soak/test-game.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { playAndCheck } from '../../tools/soak/play-and-check.js';
import { freePort } from '../ops/free-port.js';
import { listening, locutor } from '../ops/support.js';
import { freshPostgres, POSTGRES_URL } from '../support/postgres.js';
import { LONG, quickPlans, realProcesses, startsWaiting } from './support.js';

/** Longer than a process that is stopping is waited for. */
const OVERLAP_MS = 7000;

const statusesAt = (port: string) =>
  Promise.all(
    ['healthz', 'deployz', 'readyz'].map(async (route) => (await fetch(`http://127.0.0.1:${port}/${route}`)).status),
  );

describe.concurrent('a deploy that starts the new bot before it stops the old', LONG, () => {
  it.for(['sqlite', 'postgresql'])(
    'on %s: the new one is healthy while it waits, and ends the game',
    async (provider, context) => {
      const { expect } = context;
      context.skip(provider === 'postgresql' && !POSTGRES_URL, 'needs TEST_POSTGRES_URL');
      const database = provider === 'postgresql' ? await freshPostgres() : undefined;
      context.onTestFinished(() => database?.drop());
      const { sandbox, url, start, launch } = await realProcesses(context, database?.url);
      const game = new TestGame(sandbox, quickPlans(1, 7)[0]!);
      const old = await start();
      const HTTP_PORT = String(await freePort());
      const heir = launch({ HTTP_PORT });
      await startsWaiting(heir);
      await sleep(OVERLAP_MS);
      expect([await statusesAt(HTTP_PORT), sandbox.counters.gateway.identifies]).toEqual([[200, 200, 503], 1]);

      const reader = await DatabaseReader.open(url);
      const finding = playAndCheck(game, reader);
      await game.guild.waitFor(() => game.channel.messages.some(({ text }) => /🌆|🌙/.test(text)));
      expect(await old.stop()).toBe(0);
      await heir.ready;
      expect(heir.output.join()).toContain('Resumed saved games');
      expect(await statusesAt(HTTP_PORT)).toEqual([200, 200, 200]);
      expect(await finding).toMatchObject({ kind: 'finished' });
      await reader.close();
    },
  );

  it('on one machine, the new one takes over the HTTP port too', async (context) => {
    const { start, launch } = await realProcesses(context);
    const HTTP_PORT = String(await freePort());
    const old = await start({ HTTP_PORT });
    const heir = launch({ HTTP_PORT });
    await startsWaiting(heir);
    await Promise.all([old.stop(), heir.ready]);
    context.expect(await statusesAt(HTTP_PORT)).toEqual([200, 200, 200]);
  });

  it('a deploy that is called off stops the new one cleanly, and leaves the old one serving', async (context) => {
    const { start, launch, party } = await realProcesses(context);
    await start();
    const heir = launch();
    await startsWaiting(heir);
    context.expect([await heir.stop(), heir.output.join().includes('too long')]).toEqual([0, false]);
    await party(1).gather();
  });
});

it('a new bot whose token is wrong exits with 3 instead of waiting', LONG, async (context) => {
  const { sandbox, url, start } = await realProcesses(context);
  await start();
  const settings = { DISCORD_TOKEN: 'wrong', DISCORD_API_URL: sandbox.apiUrl, DATABASE_URL: url };
  context.expect(await locutor(['start'], settings).ended).toMatchObject({ status: 3 });
});

it('a port that another program holds is named before the bot logs in', LONG, async (context) => {
  const { sandbox, launch } = await realProcesses(context);
  const bot = launch({ HTTP_PORT: String((await listening()).port) });
  context.expect([await bot.exited, sandbox.counters.gateway.identifies]).toEqual([1, 0]);
  context.expect(bot.output.join()).toMatch(/Port \d+ is in use/);
});
