import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { articleOf } from '../../src/cli/demo/screen.js';
import { MAX_PLAYERS } from '../../src/rules/places.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { NightTable } from '../../src/table/state.js';
import { SECOND } from '../../src/lib/time.js';
import { VOID_AFTER_MS } from '../../src/table/time/durations.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { PATIENTLY, UNHURRIED } from './support.js';

const CARDS: RoleId[] = ['werewolf', 'seer', 'villager', 'werewolf', 'robber', 'troublemaker'];
let discord: Discord;

beforeAll(async () => void (discord = await startDiscord({ sandbox: UNHURRIED })));
afterAll(() => discord.stop());
afterEach(async () => {
  discord.sandbox.faults.clear();
  for (const { id } of discord.sandbox.guilds) await discord.backstage.discardGames(id);
});

function friends(heads = 3) {
  const party = new Party(discord, heads);
  party.channel.deny(discord.sandbox.bot, 'AttachFiles');
  return party;
}

const struck = (kind: string) => discord.sandbox.counters.faults[kind] ?? 0;

describe('the table', () => {
  it('takes a crowd of changes in few edits, in order, however slow Discord is', async () => {
    const party = friends(10);
    await party.host.command(party.channel, 'werewolf start').reply();
    await party.settled();
    discord.sandbox.faults.add({ kind: 'latency', ms: 2000, times: 1, route: ['editByToken', 'editMessage'] });
    for (const user of party.users.slice(1)) party.press(user, party.table, 'join');
    await party.waitForTable(party.say.lobby.players(10, MAX_PLAYERS));

    await party.settled();
    const heads = party.table.versions.map(({ text }) => party.users.filter(({ name }) => text.includes(name)).length);
    expect(heads).toEqual(heads.toSorted((a, b) => a - b));
    expect(heads.length).toBeLessThan(8);
  });

  it('is posted once and brought up to date when its post only seemed to fail', async () => {
    const party = await friends().gather();
    const lift = discord.sandbox.faults.add({ kind: 'serverError', when: 'after', route: 'createMessage' });
    await party.deal(CARDS);
    await party.openPanel(party.host);
    await vi.waitFor(() => expect(party.state).toMatchObject({ ready: [0] }), PATIENTLY);
    lift();

    await party.host.waitFor(() => !articleOf(party.table)!.sections[0]!.text.includes('Ana'));
    expect(party.channel.messages).toHaveLength(2);
  });

  it('waits out a 429, and goes by the channel when a token has expired', async () => {
    const party = await friends().nightfall(CARDS);
    const day = await party.dawn();
    await party.changing(party.host, day, () => party.press(party.host, day, 'call-vote'));
    await party.settled();
    discord.sandbox.expireTokens();
    discord.sandbox.faults.add({ kind: 'rateLimit', times: 1, route: 'editMessage' });
    const [before, throttled] = [day.text, struck('rateLimit')];

    await party.timeRunsOut();
    expect(day.text).not.toBe(before);
    expect(struck('rateLimit')).toBe(throttled + 1);
  });

  it('gives up on a result that a moderation bot deletes each time', async () => {
    const party = await friends().nightfall(CARDS);
    await party.dawn();
    const ballot = await party.callVote();
    let deleted = 0;
    const stop = discord.sandbox.subscribe((event) => {
      if (event.type !== 'message' || event.change !== 'created' || event.message.ephemeral) return;
      deleted++;
      event.message.delete();
    });
    party.users.forEach((user, seat) => party.pick(user, ballot, 'vote', seat === 0 ? 's1' : 's0'));

    const isGone = () => Object.keys(discord.bot.readings().gamesByPhase).length === 0;
    await vi.waitUntil(() => deleted > 20 || isGone() || (discord.clock.advance(500), false), PATIENTLY);
    stop();
    expect(deleted).toBe(6);
  });
});

describe("a call's time", () => {
  async function callThatDiscordHoldsBack() {
    const party = await friends().nightfall(CARDS);
    await party.settled();
    const night = () => party.state as NightTable;
    // The night's table is the reply to Start, and is edited through its token while that lives.
    discord.sandbox.expireTokens();
    const lift = discord.sandbox.faults.add({ kind: 'serverError', route: 'editMessage' });
    discord.clock.advanceTo(night().timer.endsAt);
    await vi.waitUntil(() => night().position === 1, PATIENTLY);
    return { party, night, lift };
  }

  it('starts only once the table has shown the call', async () => {
    const { party, night, lift } = await callThatDiscordHoldsBack();
    discord.clock.advance(25 * SECOND);
    lift();
    await party.settled();
    expect(night()).toMatchObject({ position: 1, timer: { endsAt: discord.clock.now() + 10 * SECOND } });
  });

  it('never starts if Discord does not show it for ten minutes, and the game is void', async () => {
    const { party, night, lift } = await callThatDiscordHoldsBack();
    discord.clock.advanceTo(night().timer.endsAt + VOID_AFTER_MS);
    await vi.waitUntil(() => !party.state, PATIENTLY);
    lift();
    await party.waitForTable(party.say.table.closed.void);
  });
});

describe('a click', () => {
  const knock = (party: Party) => party.press(party.host, party.panel(party.host), 'knock');
  const knocked = (party: Party, times: number) =>
    party.host.waitFor(() => String(party.panel(party.host)).includes(`×${times}`));

  async function asleep() {
    const party = await friends().nightfall(['villager', 'seer', 'werewolf', 'werewolf', 'robber', 'troublemaker']);
    await party.waitForPanel(party.host, party.say.panel.night.asleep);
    return party;
  }

  it('counts once when it is delivered twice, or across a dropped gateway', async () => {
    const party = await asleep();
    const { faults, gateway, counters } = discord.sandbox;
    faults.add({ kind: 'repeatInteraction' }, { kind: 'dropGateway', resume: true, times: 1 });
    knock(party);
    await vi.waitUntil(() => (party.state as NightTable).nightDrafts[0]!.knocks > 0, PATIENTLY);

    const { identifies } = counters.gateway;
    gateway.drop({ resume: false });
    await discord.sandbox.waitFor(() => counters.gateway.identifies > identifies);
    await vi.waitUntil(() => discord.bot.gatewayReady(), PATIENTLY);
    await party.waitForTable(party.say.table.outage.back.night);
    await knock(party).acknowledged();
    await party.settled();
    expect((party.state as NightTable).nightDrafts[0]!.knocks).toBe(2);
    await knocked(party, 2);
  });

  it('that comes late from a replaced panel leaves the new panel alive', async () => {
    const party = await asleep();
    discord.sandbox.faults.add({ kind: 'reorderInteraction', ms: 1500, times: 1 });
    const late = knock(party);
    const fresh = await party.openPanel(party.host);
    await late.settled;
    await knocked(party, 1);

    await party.dawn();
    expect(await party.waitForPanel(party.host, party.say.table.day.title)).toBe(fresh);
  });
});

// Last, since the bot is of no use afterwards.
it('a token that fails on a request ends the bot, and closes no game', async () => {
  const party = await friends().gather();
  const failures = () => discord.logged.filter((line) => line.includes('The table could not be shown')).length;
  const before = failures();
  discord.sandbox['world'].token += '-reset';
  // With no click to answer, the deal's table needs the bot's own token.
  const game = discord.backstage.gameIn(party.channel)!;
  await game.play(party.host.id, { type: 'start', voiceChannelId: null });

  await vi.waitUntil(() => failures() > before, PATIENTLY);
  await game.play('', { type: 'ready' });
  expect(party.state?.phase).toBe('deal');
  expect((await discord.bot.failed).exitStatus).toBe(3);
});
