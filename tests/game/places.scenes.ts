import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { buttonsFor } from '../../src/cli/demo/screen.js';
import { messages } from '../../src/i18n/messages.js';
import type { Channel, Permission } from '../../src/sandbox/index.js';
import { deadlineOf } from '../../src/table/step.js';
import type { Party } from '../support/party.js';
import {
  expectPlayersFreed,
  expectResult,
  playGame,
  privately,
  run,
  textOnly,
  toTheEnd,
  WOLF_SEER_VILLAGER,
} from './scene.js';
import { scene } from './shared-bot.js';

const { lobby, panel, table } = messages('en');

const trio = () => textOnly(scene.party(3));

function inThread() {
  const guild = scene.discord.sandbox.addGuild();
  return textOnly(scene.party(3, { guild, channel: guild.addThread(guild.addTextChannel()) }));
}

/** Lets the game take its next step, where the table may be unable to show it. */
async function nextStep(party: Party, mishap: () => void) {
  await party.settled();
  mishap();
  scene.discord.clock.advanceTo(deadlineOf(party.state!)!);
}

/** Refused requests count toward a ban. With no rate limits, a table that kept trying would do so every 15 ms. */
async function expectNoMoreTries({ channel }: Party) {
  const tries = () => scene.discord.sandbox.requests.filter(({ path }) => path.includes(channel.id)).length;
  const newTries = async () => {
    const before = tries();
    await sleep(200);
    return tries() - before;
  };
  await expect.poll(newTries, { timeout: 10_000 }).toBe(0);
}

describe("the table's place", () => {
  test('a deleted table is posted again at the next step, in every phase', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    const reposted = async (step: () => unknown) => {
      await party.settled();
      party.table.delete();
      step();
      await party.host.waitFor(() => buttonsFor(party.table, 'panel').length > 0 && !party.table.deleted);
      await party.settled();
    };
    await reposted(() => scene.discord.clock.advanceTo(deadlineOf(party.state!)!));
    await party.dawn();
    await party.waitForPanel(party.host, table.day.title);
    await reposted(() => party.pick(party.host, party.panel(party.host), 'suspect', 's1'));
    await party.callVote();
    await party.waitForPanel(party.host, panel.vote.none);
    await reposted(() => party.pick(party.host, party.panel(party.host), 'vote', 's1'));
    await party.vote([2, 0, 0]);
    expectResult(party, 'village', [1, 2]);
  });

  test('a deleted lobby comes back for whoever types `start`', async () => {
    const party = await scene.party(2).gather();
    party.table.delete();
    const tableAfterStart = () => run(party, party.host, 'start').then(() => party.table?.text);
    await expect.poll(tableAfterStart, { timeout: 30_000, interval: 500 }).toContain(lobby.players(2, 10));
  });

  test('a game goes on in a thread that is archived', async () => {
    const party = await inThread().nightfall(WOLF_SEER_VILLAGER);
    await nextStep(party, () => party.channel.archive());
    await toTheEnd(party);
  });

  test.for<[string, (thread: Channel) => void]>([
    ['locked', (thread) => thread.archive({ locked: true })],
    ['deleted', (thread) => thread.delete()],
    ['deleted with its channel', (thread) => thread.parent!.delete()],
  ])('a game whose thread is %s ends, and frees its players', async ([, mishap]) => {
    const party = await inThread().nightfall(WOLF_SEER_VILLAGER);
    await nextStep(party, () => mishap(party.channel));
    await expectPlayersFreed(party);
    await expectNoMoreTries(party);
  });

  test('a game whose channel is deleted ends at once', async () => {
    const party = await scene.party(2).gather();
    party.channel.delete();
    await expectPlayersFreed(party);
    await expectNoMoreTries(party);
  });

  test('an edit of the board that is refused for good is not tried again', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    await party.dawn();
    const own = await party.waitForPanel(party.host, table.day.title);
    scene.discord.sandbox.expireTokens();
    party.channel.deny(scene.discord.sandbox.bot, 'ViewChannel');
    party.pick(party.host, own, 'suspect', 's1');
    await expectPlayersFreed(party);
    await expectNoMoreTries(party);
  });
});

describe.each<Permission & keyof typeof table.permissions>(['ViewChannel', 'SendMessages', 'SendMessagesInThreads'])(
  'without %s',
  (permission) => {
    const gathering = () => (permission === 'SendMessagesInThreads' ? inThread() : trio());
    const deny = ({ channel }: Party) => channel.deny(scene.discord.sandbox.bot, permission);
    const naming = ({ channel }: Party) => new RegExp(`\\*\\*${table.permissions[permission]}\\*\\*.*<#${channel.id}>`);

    test('`start` names the permission and the channel', async () => {
      const party = gathering();
      deny(party);
      expect(await run(party, party.host, 'start')).toMatch(naming(party));
      expect(party.state).toBeUndefined();
    });

    test('a game under way ends, and names them to the host and on the panels', async () => {
      const party = await gathering().nightfall(WOLF_SEER_VILLAGER);
      await party.dawn();
      deny(party);
      for (const user of party.users.slice(0, 2)) party.press(user, party.table, 'call-vote');
      await party.waitForPanel(party.users[1]!, naming(party));
      await party.host.waitForMessage(party.host.dmChannel, naming(party));
      await expectPlayersFreed(party);
    });
  },
);

test('Play again names a permission that has gone since the game', async () => {
  const party = trio();
  const result = await playGame(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
  party.channel.deny(scene.discord.sandbox.bot, 'SendMessages');
  expect(await privately(party.press(party.host, result, 'again'))).toContain(table.permissions.SendMessages);
});
