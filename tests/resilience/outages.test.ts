import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sectionOf } from '../../src/cli/demo/screen.js';
import { createRecogniser } from '../../src/cli/demo/recognise.js';
import { PULSE_MS } from '../../src/runner/health.js';
import { deadlineOf } from '../../src/table/step.js';
import { MINUTE } from '../../src/lib/time.js';
import { VOID_AFTER_MS } from '../../src/table/time/durations.js';
import { ThreadedNarrator } from '../../src/voice/thread/threaded-narrator.js';
import { checkGame } from '../../tools/soak/check-game.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { playAgain, playGame, run, textOnly, WOLF_SEER_VILLAGER } from '../game/scene.js';
import { startDiscord } from '../support/discord.js';
import { Party, WAITING } from '../support/party.js';
import { lockSqlite, LONG, PATIENTLY, savedTable, storedFor, UNHURRIED } from './support.js';

async function friends(voice: boolean) {
  const waits = { joinMs: 60_000, holdMs: 60_000 };
  const discord = await startDiscord({
    sandbox: { ...UNHURRIED, resumeWindowMs: 600_000 },
    createNarrator: (options) => new ThreadedNarrator({ ...options, waits }),
  });
  onTestFinished(() => discord.stop());
  return textOnly(new Party(discord, 3, { voice }));
}

/** Each begins an outage, waits until the table tells of it, and gives the way to end it. */
const OUTAGES = {
  async lock(party: Party) {
    const unlock = await lockSqlite(party.discord.settings.databaseUrl);
    party.discord.clock.advance(PULSE_MS);
    await party.waitForTable(WAITING);
    return unlock;
  },
  async closedGateway(party: Party) {
    const restore = party.discord.sandbox.gateway.goDown({ silent: false });
    await party.waitForTable(WAITING);
    return restore;
  },
  /** The bot asks for a sign of life at a deadline, unless it had one in the last two seconds. */
  async silentGateway(party: Party) {
    const restore = party.discord.sandbox.gateway.goDown({ silent: true });
    await new Promise((resolve) => setTimeout(resolve, 2000));
    party.discord.clock.advanceTo(deadlineOf(party.state!)!);
    await party.waitForTable(WAITING);
    return restore;
  },
};

describe('a narrated game', LONG, () => {
  it.for([
    ['lock', 'silentGateway', 'closedGateway', 'lock'],
    ['closedGateway', 'lock', 'lock', 'silentGateway'],
  ] as const)(
    'meets a %s at the deal, a %s at night, a %s by day and a %s in the vote, and ends rightly',
    async (kinds) => {
      const party = await friends(true);
      const { discord, say } = party;
      const recogniser = createRecogniser({ languages: ['en'] });
      const reader = await DatabaseReader.open(discord.settings.databaseUrl);
      onTestFinished(() => Promise.all([recogniser.close(), reader.close()]).then(() => {}));
      await recogniser.recognise([]);
      const heard = async (line: string) =>
        (await recogniser.recognise(party.room.heard.map(({ opus }) => opus))).filter(
          (sound) => sound.kind === 'line' && sound.complete && sound.line === line,
        ).length;
      const hears = (line: string, times = 1) =>
        expect.poll(() => heard(line), { timeout: 60_000, interval: 500 }).toBe(times);
      const coming = [...kinds];
      async function outage(phase: Parameters<Party['untilBack']>[0]) {
        await party.settled();
        const end = await OUTAGES[coming.shift()!](party);
        discord.clock.advance(3 * MINUTE);
        expect(party.state!.phase).toBe(phase);
        end();
        await party.untilBack(phase);
      }

      await party.gather({ minutes: 1, 'short-calls': true });
      await party.deal(WOLF_SEER_VILLAGER);
      await outage('deal');
      await party.lookAtCards();
      await party.untilCall('seer');
      await hears('short.seer');
      await outage('night');
      await party.timeRunsOut();
      await hears('short.seer', 2);
      await party.act(party.users[1]!, 'seer', 'Ana');
      await party.dawn();
      await outage('day');
      await party.callVote();
      await party.pick(party.users[1]!, party.table, 'vote', 's0').reply();
      await outage('vote');
      expect(sectionOf(party.table, say.table.vote.waiting)).toBe('**Ana** and **Caio**');
      await Promise.all([
        party.pick(party.host, party.table, 'vote', 's1').reply(),
        party.pick(party.users[2]!, party.table, 'vote', 's0').reply(),
      ]);
      await party.result();
      await hears('outcome.village');

      await vi.waitUntil(async () => !(await savedTable(reader, party)), PATIENTLY);
      const stored = await storedFor(reader, party);
      expect(stored.games[0]!.record).toMatchObject({ night: [{ seat: 1, targets: ['s0'] }], votes: [1, 0, 0] });
      expect(checkGame(party.channel, party.users, stored)).toEqual([]);
    },
  );
});

describe('a game in text', LONG, () => {
  it('is void after ten minutes of a lock that began as the ballot opened, and its table can be brought back', async () => {
    const party = await friends(false);
    const { discord, say } = party;
    await playGame(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
    await playAgain(party);
    await party.deal(WOLF_SEER_VILLAGER);
    await party.dawn();
    const ballot = await party.callVote();
    await party.settled();
    const unlock = await lockSqlite(discord.settings.databaseUrl);
    const votes = party.users.map((user, seat) => party.pick(user, ballot, 'vote', seat === 0 ? 's1' : 's0'));
    await Promise.all(votes.map((vote) => vote.acknowledged()));
    discord.clock.advance(PULSE_MS);
    for (const vote of votes) {
      expect((await vote.reply()).text).toBe(`${say.refusals.plain['not-saved']}\n${say.evening.advice.gameWaits}`);
    }
    discord.clock.advance(VOID_AFTER_MS);
    const closed = await party.waitForTable(say.table.closed.void);
    await unlock();
    await vi.waitUntil(() => (discord.clock.advance(PULSE_MS), !discord.bot.games.gamesByPhase()['closed']), PATIENTLY);
    party.press(party.host, closed, 'reopen');
    await party.waitForTable(say.lobby.title);
    expect(party.state!.players.map(({ wins }) => wins)).toEqual([0, 1, 1]);
    expect(await run(party, party.host, 'history')).toContain(say.commands.history.title(1));
  });

  it.for([false, true])(
    'that goes back from a dawn it could not save has its day at the bottom (restart: %s)',
    async (restarts) => {
      const party = await (
        await friends(false)
      ).nightfall(['werewolf', 'seer', 'villager', 'werewolf', 'villager', 'villager']);
      const { discord, say, channel } = party;
      await party.untilCall('seer');
      await party.settled();
      const unlock = await lockSqlite(discord.settings.databaseUrl);
      discord.clock.advanceTo(deadlineOf(party.state!)!);
      const day = await party.waitForTable(say.table.day.title);
      discord.clock.advance(PULSE_MS);
      await party.waitForTable(WAITING);
      await (restarts ? discord.restart(unlock) : unlock().then(() => party.untilBack('night')));

      await vi.waitUntil(() => party.state!.phase === 'day' || (discord.clock.advance(PULSE_MS), false), PATIENTLY);
      expect((await party.waitForTable(say.table.day.title)) === day).toBe(!restarts);
      await expect.poll(() => channel.messages.filter(({ buttons }) => buttons.length > 0)).toEqual([party.table]);
      expect(channel.messages.map(({ text }) => text).filter((text) => text.includes(WAITING))).toEqual([]);
    },
  );

  it('does not wait for a gateway that drops and resumes at once', async () => {
    const party = await (await friends(false)).nightfall(WOLF_SEER_VILLAGER);
    const { sandbox } = party.discord;
    await party.untilCall('seer');
    sandbox.gateway.drop({ resume: true });
    await sandbox.waitFor(() => sandbox.counters.gateway.resumes > 0);
    await party.dawn();
    expect(party.discord.logged.join()).not.toContain('gateway is lost');
  });
});
