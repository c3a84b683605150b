import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it, vi } from 'vitest';
import { articleOf, buttonsFor } from '../../src/cli/demo/screen.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { DealtTable, NightTable } from '../../src/table/state.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { checkGame } from '../../tools/soak/check-game.js';
import { TestGame } from '../../tools/soak/test-game.js';
import { playAndCheck } from '../../tools/soak/play-and-check.js';
import type { Party } from '../support/party.js';
import { LONG, PATIENTLY, quickPlans, realProcesses, savedTable, storedFor, usualDeck } from './support.js';

const QUICK = { seconds: 3, 'short-calls': true };

/** Classic for seven has four cards that act, so at least one is dealt. */
async function chooseEarly(party: Party) {
  const acts = ['seer', 'robber', 'troublemaker', 'drunk'] as const;
  const holds = (text: string) => acts.some((role) => text.includes(party.roleName(role)));
  const user = party.users.find((each) => holds(articleOf(party.panel(each))!.title!))!;
  const panel = await party.waitForPanel(user, party.say.panel.night.early);
  const planned = () => panel.text.split('\n').find((line) => line.startsWith('✅'));
  while (!planned()) {
    const button = buttonsFor(panel, 'pick').find(({ disabled }) => !disabled);
    await party.changing(user, panel, () => user.click(panel, (each) => each === button));
  }
  return { user, confirmation: planned()! };
}

describe.concurrent('a bot that is killed', LONG, () => {
  it('takes up a game in every phase, just as it was', async (context) => {
    const { expect } = context;
    const { sandbox, url, start, party } = await realProcesses(context);
    const bot = await start();
    const reader = await DatabaseReader.open(url);
    const [lobby, deal, day, vote, result] = [party(3), party(3), party(3), party(3), party(3)] as const;
    const night = party(7, { voice: true });
    await Promise.all([day, vote, result].map(async (each) => (await each.nightfall(usualDeck(3), QUICK)).dawn()));
    await Promise.all([lobby.gather(), deal.gather(), night.nightfall(usualDeck(7), { seconds: 60 })]);
    const early = await chooseEarly(night);
    await night.untilCall('werewolf');
    await Promise.all([deal.deal([]), vote.callVote(), result.callVote()]);
    await vote.pick(vote.host, vote.table, 'vote', 's2').reply();
    const lift = sandbox.faults.add({ kind: 'serverError', route: 'editMessage' });
    const ballot = result.table;
    result.users.forEach((user, seat) => result.pick(user, ballot, 'vote', seat === 0 ? 's1' : 's0'));
    await result.host.waitForMessage(result.channel, result.say.table.result.counting);

    await bot.stop('SIGKILL');
    lift();
    const dealt = [deal, night, day, vote];
    const saved = () => Promise.all(dealt.map((each) => savedTable(reader, each))) as Promise<DealtTable[]>;
    const before = await saved();
    expect(before.map(({ phase }) => phase)).toEqual(['deal', 'night', 'day', 'vote']);
    const tables = dealt.map(({ table }) => table);
    const dayPanel = day.panel(day.host);
    const joins = night.guild.voice.joins.length;
    const successor = await start();
    const backAt = Date.now();

    for (const each of dealt) await each.waitForTable(each.say.table.resumed);
    // A table in play is posted again, under the panels that the restart froze.
    expect(dealt.map(({ table }, index) => table === tables[index])).toEqual([false, false, false, true]);
    await day.host.waitFor(() => tables[2]!.buttons.length === 0);
    expect((await saved()).map(({ secrets }) => secrets)).toEqual(before.map(({ secrets }) => secrets));

    // A vote that was confirmed stands, and the rest are cast on the same menu.
    await Promise.all([1, 2].map((seat) => vote.pick(vote.users[seat]!, vote.table, 'vote', 's0').reply()));
    for (const each of [vote, result]) {
      await each.result();
      await vi.waitFor(async () => expect(await savedTable(reader, each)).toBeUndefined(), PATIENTLY);
      expect(checkGame(each.channel, each.users, await storedFor(reader, each))).toEqual([]);
    }
    expect((await storedFor(reader, vote)).games[0]!.record.votes).toEqual([2, 0, 0]);

    // Buttons that the dead process made.
    await lobby.changing(lobby.host, lobby.table, () => lobby.press(lobby.users[2]!, lobby.table, 'leave'));
    await day.changing(day.host, dayPanel, () => day.pick(day.host, dayPanel, 'suspect', 's1'));
    expect((await night.openPanel(early.user)).text).toContain(early.confirmation);

    // The call is spoken again, with all of its time.
    const again = await vi.waitUntil(async () => {
      const table = (await savedTable(reader, night)) as NightTable;
      return table.timer.kind === 'running' && table;
    }, PATIENTLY);
    expect(again.position).toBe((before[1] as NightTable).position);
    expect(again.timer.endsAt).toBeGreaterThan(backAt + 60_000);
    expect(night.guild.voice.joins.length).toBeGreaterThan(joins);
    await vi.waitUntil(() => night.room.heard.some(({ at, silence }) => at > backAt && !silence), PATIENTLY);

    if (process.platform !== 'win32') {
      const toldAt = Date.now();
      expect(await successor.stop('SIGTERM')).toBe(0);
      expect(successor.output.join()).not.toContain('took too long');
      expect((await reader.running(day.guild.id))[0]!.savedAt).toBeGreaterThanOrEqual(toldAt);
    }
    await reader.close();
  });

  it('at random moments finishes every game, as its players saw it', async (context) => {
    const { sandbox, url, start } = await realProcesses(context);
    let bot = await start();
    const reader = await DatabaseReader.open(url);
    const findings = Promise.all(
      quickPlans(6, 11).map((plan, index) =>
        sleep(index * 2000).then(() => playAndCheck(new TestGame(sandbox, plan), reader)),
      ),
    );
    const random = seededRandom(11);
    for (let kills = 0; kills < 2; kills++) {
      await sleep(5000 + random(20_000));
      await bot.stop('SIGKILL');
      bot = await start();
    }
    context.expect((await findings).filter(({ kind }) => kind !== 'finished')).toEqual([]);
    await reader.close();
  });
});

describe.concurrent('a token that Discord takes back', LONG, () => {
  it('ends the bot with one sentence and status 3, also at the next start, and keeps the games', async (context) => {
    const { expect } = context;
    const { sandbox, url, start, launch, party } = await realProcesses(context);
    const running = await start();
    const friends = await party(1).gather();
    const sentences = ({ output }: typeof running) => output.filter((line) => !line.startsWith('{'));

    sandbox.revokeToken();
    expect(await running.exited, running.output.join('\n')).toBe(3);
    expect(sentences(running)).toEqual([expect.stringMatching(/rejected DISCORD_TOKEN.*Reset Token/)]);

    sandbox.requests.length = 0;
    const next = launch();
    expect(await next.exited).toBe(3);
    expect(sentences(next)).toEqual(sentences(running));
    expect(sandbox.requests.map(({ status }) => status)).toEqual([401]);
    expect(sandbox.counters.gateway.identifies).toBe(1);
    const reader = await DatabaseReader.open(url);
    expect(await savedTable(reader, friends)).toMatchObject({ phase: 'lobby' });
    await reader.close();
  });
});
