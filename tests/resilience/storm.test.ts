import { describe, it } from 'vitest';
import type { Stored } from '../../tools/soak/database-reader.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { checkGame } from '../../tools/soak/check-game.js';
import { TestGame } from '../../tools/soak/test-game.js';
import { playAndCheck } from '../../tools/soak/play-and-check.js';
import type { GameRecord } from '../../src/rules/record/record.js';
import { startDiscord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { LONG, quickPlans, storedFor, UNHURRIED, usualDeck } from './support.js';

describe.concurrent('a Discord under strain', LONG, () => {
  it('with every fault on one request in ten still lets each game end rightly', async ({ expect, onTestFinished }) => {
    const discord = await startDiscord({ realTime: true });
    const reader = await DatabaseReader.open(discord.settings.databaseUrl);
    onTestFinished(() => reader.close().then(() => discord.stop()));
    const { sandbox } = discord;
    sandbox.faults.everything(0.1);
    // A dropped gateway is too rare to be left to chance, so the twentieth interaction brings one.
    const dropped = sandbox
      .waitFor(() => sandbox.counters.interactions >= 19, { timeoutMs: 120_000 })
      .then(() => sandbox.faults.add({ kind: 'dropGateway', resume: false, times: 1 }));

    const findings = await Promise.all(
      quickPlans(6, 3).map((plan) => playAndCheck(new TestGame(sandbox, plan), reader)),
    );
    await dropped;
    expect(findings.filter(({ kind }) => kind !== 'finished')).toEqual([]);
    expect(Object.keys(sandbox.counters.faults).sort()).toEqual([
      'dropGateway',
      'expiredToken',
      'latency',
      'rateLimit',
      'reorderInteraction',
      'repeatInteraction',
      'serverError',
    ]);
    expect(sandbox.counters.rejectedBodies).toEqual([]);
  });

  it('gets a night prompt before the cosmetic edits that were waiting', async ({ expect, onTestFinished }) => {
    const discord = await startDiscord({ sandbox: UNHURRIED, settings: { requestsPerSecond: 1 } });
    onTestFinished(() => discord.stop());
    const { sandbox } = discord;
    const lobbies = await Promise.all(Array.from({ length: 8 }, () => new Party(discord, 1).gather()));
    const party = await new Party(discord, 3).nightfall(usualDeck(3));
    await party.settled();

    // A second start in a channel has its table written again, to see that it is still there.
    await Promise.all(lobbies.map(({ host, channel }) => host.command(channel, 'werewolf start').reply()));
    await party.untilCall('werewolf');
    await sandbox.waitFor(() => lobbies.every(({ table }) => table.editedAt), { timeoutMs: 60_000 });
    const overtaken = lobbies.filter(({ table }) => table.editedAt! > party.table.editedAt!);
    expect(overtaken.length).toBeGreaterThan(0);
  });

  it("is followed by a check that notices a record that is not the game's", async ({ expect, onTestFinished }) => {
    const discord = await startDiscord({ sandbox: UNHURRIED });
    const reader = await DatabaseReader.open(discord.settings.databaseUrl);
    onTestFinished(() => reader.close().then(() => discord.stop()));
    const party = new Party(discord, 3);
    await party.nightfall(['robber', 'werewolf', 'villager', 'werewolf', 'seer', 'troublemaker']);
    await party.choose(party.host, 'Bia');
    await party.dawn();
    await party.callVote();
    await party.vote([1, 0, 0]);
    await party.waitForPanel(party.host, party.say.panel.lost);
    const stored = await storedFor(reader, party);
    const game = stored.games[0]!;
    const verdict = (change: Partial<Stored>) =>
      checkGame(party.channel, party.users, { ...stored, ...change }).join('\n');
    const forged = (change: Partial<GameRecord>) =>
      verdict({ games: [{ ...game, record: { ...game.record, ...change } }] });

    expect(verdict({})).toBe('');
    expect(verdict({ counted: [1, 2, 1, 1] })).toContain('was counted');
    expect(forged({ seats: ['robber', 'villager', 'werewolf'] })).toContain('Bia was shown the werewolf card');
    expect(forged({ votes: [2, 0, 0] })).toMatch(/The record does not say.*Ana had a vote for seat 1 confirmed/s);
    expect(forged({ night: [] })).toMatch(/Ana was told what the record.*Ana had an early choice.*Caio was told: /s);
  });
});
