import { hostname } from 'node:os';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { articleOf } from '../../src/cli/demo/screen.js';
import type { Message, MessageVersion } from '../../src/sandbox/index.js';
import { gameWords } from '../../src/i18n/game-words.js';
import { packageFile } from '../../src/lib/package-files.js';
import { callsFor } from '../../src/rules/night/calls.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { createRecogniser } from '../../src/cli/demo/recognise.js';
import { ThreadedNarrator } from '../../src/voice/thread/threaded-narrator.js';
import { UNHURRIED } from '../resilience/support.js';
import { cards } from '../rules/scene.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';

const recogniser = createRecogniser({ languages: ['en'] });
/** So that a busy machine makes the voice give up on nothing. */
const waits = { joinMs: 60_000, holdMs: 60_000 };
const discords: Discord[] = [];
let games: Awaited<ReturnType<typeof play>>[];

async function linesHeard({ room }: Party) {
  const heard = await recogniser.recognise(room.heard.map(({ opus }) => opus));
  return heard.flatMap((sound) => (sound.kind === 'line' && sound.complete ? [`${sound.line} ${sound.variant}`] : []));
}

/** Two bots with one seed and one clock reading, so that all but the deal and the choices is the same. */
async function play(deal: RoleId[], atNight: (party: Party, call: string) => Promise<unknown>, votes: number[]) {
  const discord = await startDiscord({
    sandbox: UNHURRIED,
    createNarrator: (options) => new ThreadedNarrator({ ...options, waits }),
  });
  discords.push(discord);
  const party = new Party(discord, 3, { voice: true });
  const hears = (lines: number) =>
    vi.waitFor(async () => expect(await linesHeard(party)).toHaveLength(lines), { timeout: 60_000, interval: 500 });

  await party.nightfall(deal, { 'short-calls': true });
  await atNight(party, 'opening');
  const calls = callsFor(deal);
  for (const [index, { id }] of calls.entries()) {
    await hears(index + 1);
    await party.untilCall(id);
    await atNight(party, id);
  }
  await hears(calls.length + 1);
  await party.dawn();
  await hears(calls.length + 2);
  await party.changing(party.host, party.table, () => party.press(party.host, party.table, 'call-vote'));
  party.press(party.users[1]!, party.table, 'call-vote');
  await party.waitForTable(party.say.table.vote.title);
  await hears(calls.length + 3);
  await party.passTimeUntil(party.say.table.vote.waiting);
  for (const [seat, target] of votes.entries()) {
    const voter = party.users[seat]!;
    await party.changing(voter, party.table, () => party.pick(voter, party.table, 'vote', `s${target}`));
  }

  const posted = [...party.channel.posted.values()];
  const withoutChannelIds = (data: object) => JSON.stringify(data).replaceAll(party.room.id, 'room');
  // How many of the lobby's and the deal's edits were coalesced is the network's doing. No card is acted on by then.
  const fromNightfall = posted.filter((message) => !message.ephemeral).slice(1);
  const isShown = (shown: Message | MessageVersion) =>
    articleOf(shown) !== undefined && !shown.text.includes(party.say.table.deal.title);
  return {
    discord,
    heard: await linesHeard(party),
    shown: fromNightfall.map(({ versions }) => versions.filter(isShown).map(({ data }) => withoutChannelIds(data))),
    ids: posted.flatMap(({ versions }) =>
      versions.flatMap(({ buttons, selects }) => [...buttons, ...selects].map((each) => each.custom_id ?? '')),
    ),
    tokens: posted.flatMap((message) => message.interaction?.token ?? []),
  };
}

beforeAll(async () => {
  // Its first use reads every clip, which would stall the bots in this thread.
  await recogniser.recognise([]);
  games = await Promise.all([
    play(
      cards('seer robber werewolf  troublemaker werewolf villager'),
      async (party, call) => {
        const [ana, bia, caio] = party.users;
        if (call === 'opening') await party.choose(ana!, 'Center 1', 'Center 3');
        if (call === 'werewolf') await party.act(caio!, 'werewolf', 'Center 2');
        if (call === 'robber') await party.act(bia!, 'robber', 'Caio');
      },
      [2, 2],
    ),
    play(cards('villager troublemaker werewolf  seer robber werewolf'), async () => {}, [1, 0]),
  ]);
}, 200_000);

afterAll(async () => {
  await Promise.all([recogniser.close(), ...discords.map((discord) => discord.stop())]);
});

test('the channel sees the same messages, with the same deadlines, in a busy night and in one where nobody acts', () => {
  const [busy, idle] = games;
  expect(busy!.shown.map((versions) => versions.length)).toEqual([7, 4]);
  expect(idle!.shown).toEqual(busy!.shown);
});

test('the voice channel hears the same clips', () => {
  const [busy, idle] = games;
  expect(busy!.heard).toHaveLength(7);
  expect(idle!.heard).toEqual(busy!.heard);
});

test('neither the log nor a component id holds a card, a choice or a token', () => {
  const roles = Object.entries(gameWords('en').roles).flatMap(([id, { name }]) => [id, name.toLowerCase()]);
  for (const { discord, ids, tokens } of games) {
    const notOfTheGame = ['/werewolf command', `"hostname":"${hostname()}"`, discord.databaseFile, packageFile()];
    const log = notOfTheGame.reduce((text, part) => text.replaceAll(part, ''), discord.logged.join('')).toLowerCase();
    expect(log).toContain('"phase":"vote"');
    expect(tokens.length).toBeGreaterThan(3);
    for (const secret of [...roles, ...tokens, discord.sandbox.token]) {
      expect(log).not.toContain(secret.toLowerCase());
      expect(ids.join()).not.toContain(secret);
    }
    expect(log).not.toMatch(/\b[sc]\d\b|center/);
  }
  // What was picked first is kept by the bot: the buttons for the second pick have the ids that they had before.
  const picks = games[0]!.ids.filter((id) => id.includes(':pick:'));
  expect(picks.filter((id) => !/:pick:\d\.\d:[sc]\d$/.test(id))).toEqual([]);
});
