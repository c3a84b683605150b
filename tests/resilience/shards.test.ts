import { describe, it } from 'vitest';
import type { BotProcess } from '../../src/cli/demo/bot-process.js';
import { parseControl } from '../../src/discord/controls.js';
import { serves, type Shards } from '../../src/lib/shards.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { TestGame } from '../../tools/soak/test-game.js';
import { playAndCheck } from '../../tools/soak/play-and-check.js';
import { freshPostgres, POSTGRES_URL } from '../support/postgres.js';
import { LONG, quickPlans, realProcesses, startsWaiting } from './support.js';

const logOf = ({ output }: BotProcess) => output.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
const envFor = ({ ids, count }: Shards) => ({ SHARD_IDS: ids.join(), SHARD_COUNT: String(count) });

/** Each game that the channel ever showed, by the id in its buttons, with its server. */
const gamesShownIn = ({ guild, channel }: Pick<TestGame, 'guild' | 'channel'>) =>
  [...channel.posted.values()]
    .flatMap(({ versions }) => versions.flatMap(({ buttons }) => buttons))
    .map(({ custom_id = '' }) => [parseControl(custom_id).owner, guild.id] as const);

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
    // A drawn deck may begin with a dusk, which can outlast another game.
    const sunSet = (game: TestGame) =>
      game.guild.waitFor(() => game.channel.messages.some(({ text }) => /🌆|🌙/.test(text)));
    await Promise.all(games.map(sunSet));

    const savedGames = async () => (await Promise.all(sandbox.guilds.map(({ id }) => reader.running(id)))).flat();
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
    await startsWaiting(straggler);
    expect(await straggler.stop()).toBe(0);

    expect((await findings).filter(({ kind }) => kind !== 'finished')).toEqual([]);
    const serverOf = new Map([...games, ...lobbies].flatMap(gamesShownIn));
    const touched = [...served].flatMap(([bot, shards]) =>
      logOf(bot).flatMap((line) => (line.game ? { ...line, shards } : [])),
    );
    // A table whose first save failed was never shown, and its host opened another.
    const isOwn = ({ game, msg, shards }: (typeof touched)[number]) =>
      serverOf.has(game) ? serves(shards, serverOf.get(game)!) : msg === 'A game could not be saved';
    expect(touched).not.toEqual([]);
    expect(touched.filter((line) => !isOwn(line))).toEqual([]);
    for (const lobby of lobbies) {
      lobby.press(lobby.host, lobby.table, 'leave');
      await lobby.waitForTable(lobby.say.table.closed.empty);
      expect(lobby.channel.messages).toHaveLength(1);
    }
    await reader.close();
  });
});
