import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.js';
import { buttonsFor } from '../../src/cli/demo/screen.js';
import { KEPT_AFTER_REMOVAL_MS } from '../../src/discord/gateway/retention.js';
import { messages } from '../../src/i18n/messages.js';
import { createLog } from '../../src/ops/log.js';
import { KEPT_FOR_MS } from '../../src/runner/ports/store.js';
import { Sandbox } from '../../src/sandbox/index.js';
import { MINUTE } from '../../src/lib/time.js';
import { PATIENTLY } from '../resilience/support.js';
import { ManualClock } from '../support/clock.js';
import type { Party } from '../support/party.js';
import { playAgain, playGame, privately, run, textOnly, useDiscord, WOLF_SEER_VILLAGER } from './scene.js';

const scene = useDiscord();
const { commands, refusals } = messages('en');
const TABLES = ['Server', 'Game', 'Player', 'Identity', 'RunningGame', 'KeptTable', 'Membership'];

function rowsOf({ guild }: Party, tables = TABLES) {
  const database = new Database(scene.discord.databaseFile, { timeout: 5000 });
  const rows = tables.flatMap((table) =>
    database.prepare(`SELECT * FROM "${table}" WHERE "guildId" = ?`).all(guild.id),
  );
  database.close();
  return rows as Record<string, unknown>[];
}

async function played() {
  const party = textOnly(scene.party(3));
  await playGame(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
  await vi.waitUntil(() => rowsOf(party, ['RunningGame']).length === 0, PATIENTLY);
  return party;
}

const hasHistory = async (party: Party) =>
  (await run(party, party.host, 'history')).includes(commands.history.title(1));
const removalNoted = (party: Party) => vi.waitUntil(() => rowsOf(party, ['Membership'])[0]!['removedAt'], PATIENTLY);
const deleted = (party: Party) => expect.poll(() => rowsOf(party), PATIENTLY).toEqual([]);

/** Until the sweep that this sets off has passed over all servers: it is done before it takes note of a later one. */
async function timePasses(ms: number) {
  scene.discord.clock.advance(ms);
  for (let sweeps = 0; sweeps < 2; sweeps++) {
    const party = scene.party(0);
    await vi.waitUntil(() => rowsOf(party).length > 0, PATIENTLY);
  }
}

describe("a server's data", () => {
  test('outlives an outage of the server, as does its game', async () => {
    const party = await played();
    const lobby = await playAgain(party);
    party.guild.setAvailable(false);
    party.guild.setAvailable(true);
    expect(await hasHistory(party)).toBe(true);
    await party.settled();
    await party.changing(party.host, lobby, () => party.press(party.users[2]!, lobby, 'leave'));
  });

  test('comes back whole with an invitation within a week, and then stays', async () => {
    const party = await played();
    const lobby = await playAgain(party);
    party.guild.removeBot();
    await removalNoted(party);
    await timePasses(KEPT_AFTER_REMOVAL_MS - MINUTE);
    party.guild.addBot();
    expect(await hasHistory(party)).toBe(true);
    expect(await privately(party.host.click(lobby, buttonsFor(lobby, 'start')[0]!.label!))).toBe(
      refusals.plain['too-late'],
    );
    await timePasses(KEPT_AFTER_REMOVAL_MS);
    expect(await hasHistory(party)).toBe(true);
  });

  test.for<[string, (party: Party) => unknown]>([
    ['while it ran', (party) => party.guild.removeBot()],
    ['while it was off', (party) => scene.discord.restart(() => party.guild.removeBot())],
    [
      'while its gateway session was lost',
      (party) => (scene.discord.sandbox.gateway.drop({ resume: false }), party.guild.removeBot()),
    ],
  ])('goes a week after the bot was removed %s, and its game at once', async ([, remove]) => {
    const [left, stays] = [await played(), await played()];
    await playAgain(left);
    await remove(left);
    await removalNoted(left);
    expect([left.state, rowsOf(left, ['RunningGame']), rowsOf(left, ['Game']).length]).toEqual([undefined, [], 1]);
    await scene.discord.restart();
    scene.discord.clock.advance(KEPT_AFTER_REMOVAL_MS);
    await deleted(left);
    expect(await hasHistory(stays)).toBe(true);
  });

  test('stays if the server is only unavailable as the bot starts', async () => {
    const party = await played();
    await scene.discord.restart(() => party.guild.setAvailable(false));
    await timePasses(2 * KEPT_AFTER_REMOVAL_MS);
    party.guild.setAvailable(true);
    expect(await hasHistory(party)).toBe(true);
  });

  test('gets its whole week though the date was a month behind at the removal', async () => {
    const party = await played();
    scene.discord.clock.wallAheadMs = -30 * KEPT_FOR_MS;
    party.guild.removeBot();
    await removalNoted(party);
    scene.discord.clock.wallAheadMs = 0;
    await timePasses(MINUTE);
    expect(rowsOf(party, ['Game'])).toHaveLength(1);
  });

  test("is left alone by another application's token, and the log says whose it is", async () => {
    const party = await played();
    await playAgain(party);
    const other = await Sandbox.start({ identifyWindowMs: 0 });
    onTestFinished(() => other.stop());
    const logged: string[] = [];
    await scene.discord.restart(async () => {
      const before = rowsOf(party);
      const settings = { ...scene.discord.settings, token: other.token, apiUrl: other.apiUrl };
      const log = createLog(settings, { write: (line: string) => void logged.push(line) });
      const bot = await startBot({ settings, log, clock: new ManualClock(scene.discord.clock.now()) });
      const guild = other.addGuild();
      await vi.waitUntil(() => rowsOf({ guild } as Party).length > 0, PATIENTLY);
      await bot.stop();
      expect(rowsOf(party)).toEqual(before);
    });
    expect(logged.find((line) => line.includes('DISCORD_TOKEN'))).toContain(scene.discord.sandbox.bot.id);
    await party.waitForTable(party.say.lobby.title);
    expect([party.state?.phase, await hasHistory(party)]).toEqual(['lobby', true]);
  });

  test('that another application or an older release stored is never deleted by this one', async () => {
    const [theirs, older] = [await played(), await played()];
    await scene.discord.restart(() => {
      for (const { guild } of [theirs, older]) guild.removeBot();
      const database = new Database(scene.discord.databaseFile);
      database.exec(`UPDATE "Membership" SET "applicationId" = '7', "removedAt" = 1 WHERE "guildId" = '${theirs.guild.id}';
        DELETE FROM "Membership" WHERE "guildId" = '${older.guild.id}'`);
      database.close();
    });
    await timePasses(2 * KEPT_AFTER_REMOVAL_MS);
    expect([theirs, older].map((party) => rowsOf(party, ['Game']).length)).toEqual([1, 1]);
  });
});

test('a kept table goes after a day, though no other game ends', async () => {
  const party = await played();
  await timePasses(KEPT_FOR_MS - MINUTE);
  expect(rowsOf(party, ['KeptTable'])).toHaveLength(1);
  scene.discord.clock.advance(MINUTE);
  await expect.poll(() => rowsOf(party, ['KeptTable']), PATIENTLY).toEqual([]);
});
