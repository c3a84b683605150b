import { describe, it } from 'vitest';
import type { BotProcess } from '../../src/demo/bot-process.js';
import { serves, type Shards } from '../../src/lib/shards.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { TestGame } from '../../tools/soak/test-game.js';
import { playAndCheck } from '../../tools/soak/play-and-check.js';
import { freshPostgres, POSTGRES_URL } from '../support/postgres.js';
import { LONG, quickPlans, realProcesses } from './support.js';

const logOf = ({ output }: BotProcess) => output.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
const envFor = ({ ids, count }: Shards) => ({ SHARD_IDS: ids.join(), SHARD_COUNT: String(count) });

describe.skipIf(!POSTGRES_URL)('two processes on one PostgreSQL (needs TEST_POSTGRES_URL)', LONG, () => {
  it("each run and resume their own servers' games, through a kill and a new shard count", async (context) => {
    const { expect } = context;
    const database = await freshPostgres();
    context.onTestFinished(() => database.drop());
    const { sandbox, url, start, launch, party } = await realProcesses(context, database.url);
    sandbox.settings.maxConcurrency = 4;
    const served = new Map<BotProcess, Shards>();
    const serve = async (ids: number[], count: number) => {
      const bot = await start(envFor({ ids, count }));
      served.set(bot, { ids, count });
      return bot;
    };

    const games = quickPlans(4, 7).map((plan, shard) => new TestGame(sandbox, plan, [shard, 4]));
    const lobbies = [0, 1, 1, 2, 3, 3, 3].map((shard) => party(1, { guild: sandbox.addGuild({ shard: [shard, 4] }) }));
    const [even, odd] = await Promise.all([serve([0], 2), serve([1], 2)]);
    const reader = await DatabaseReader.open(url);
    await Promise.all(lobbies.map((lobby) => lobby.gather()));
    const findings = Promise.all(games.map((game) => playAndCheck(game, reader)));
    const nightFell = (game: TestGame) =>
      game.guild.waitFor(() => game.channel.messages.some(({ text }) => text.includes('🌙')));
    await Promise.all(games.map(nightFell));

    const savedGames = async () => (await Promise.all(sandbox.guilds.map(({ id }) => reader.running(id)))).flat();
    const serverOf = new Map((await savedGames()).map(({ id, guildId }) => [id, guildId]));
    const takeOver = async (ids: number[], count: number) => {
      const own = (await savedGames()).filter(({ guildId }) => serves({ ids, count }, guildId));
      const bot = await serve(ids, count);
      expect(logOf(bot).find(({ msg }) => msg === 'Resumed saved games').games).toBe(own.length);
      return bot;
    };

    await odd.stop('SIGKILL');
    const heir = await takeOver([1], 2);
    await Promise.all([even.stop(), heir.stop('SIGKILL')]);
    await Promise.all([takeOver([0, 1], 4), takeOver([2, 3], 4)]);
    const straggler = launch(envFor({ ids: [0], count: 2 }));
    expect(await straggler.exited).toBe(1);
    expect(straggler.output.join()).toContain('Another Locutor');

    expect((await findings).filter(({ kind }) => kind !== 'finished')).toEqual([]);
    const touched = [...served].flatMap(([bot, shards]) =>
      logOf(bot).flatMap(({ game }) => (game ? [serves(shards, serverOf.get(game)!)] : [])),
    );
    expect(new Set(touched)).toEqual(new Set([true]));
    for (const lobby of lobbies) {
      lobby.press(lobby.host, lobby.table, 'leave');
      await lobby.waitForTable(lobby.say.table.closed.empty);
      expect(lobby.channel.messages).toHaveLength(1);
    }
    await reader.close();
  });
});
