import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { menusFor } from '../../src/cli/demo/screen.js';
import { LIMITS } from '../../src/discord/render.js';
import { gameWords, guideTo } from '../../src/i18n/game-words.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { messages } from '../../src/i18n/messages.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/roles/registry.js';
import type { OptionValues } from '../../src/sandbox/index.js';
import type { Party } from '../support/party.js';
import { playOut, refusal, run, suggestions, textOnly, WOLF_SEER_VILLAGER, wordsOf, type Six } from './scene.js';
import { PRIVACY_URL, scene } from './shared-bot.js';

const { commands, lobby, refusals, table } = messages('en');
const portuguese = messages('pt-BR');

const manager = ({ guild }: Party) => guild.addUser({ name: 'Mod', manageServer: true });

async function lobbyWith(party: Party, options: OptionValues = {}) {
  await run(party, party.host, 'start', options);
  await party.settled();
  return party.table.text;
}

describe('/werewolf start', () => {
  const taken = `${refusals.channelTaken}\nPress **Join** on the table to sit down.`;

  test('seats the host at a table with the standard deck and times', async () => {
    const text = await lobbyWith(scene.party(1));
    expect(text).toContain(`**Ana** (${lobby.host})`);
    expect(text).toContain(lobby.deck(lobby.decks.default.name, 6));
    expect(text).toMatch(/Normal pace .* 5 min day/);
    expect(text).toContain(table.silences['host-not-in-voice'](''));
  });

  test('takes the language, the times, the deck and the house rules', async () => {
    const options = { language: 'pt-BR', seconds: 20, minutes: 2, deck: 'chaos', 'lone-wolf': false };
    const text = await lobbyWith(scene.party(1), { ...options, 'short-calls': true });
    const say = portuguese.lobby;
    expect(text).toMatch(/20 s por papel .* dia de 2 min/);
    for (const words of [say.deck(say.decks.chaos.name, 6), say.noLoneWolf, say.shortCalls]) {
      expect(text).toContain(words);
    }
  });

  test("speaks the server's language, and tells a host of another how to change it", async () => {
    const party = scene.party(1, { language: 'pt-BR' });
    party.host.locale = 'en-GB';
    expect(await run(party, party.host, 'start')).toContain(commands.start.otherLanguage);
    await party.waitForTable(portuguese.lobby.invitation(['lobisomem']));
  });

  test("speaks the host's language in a server that cannot choose one", async () => {
    const party = scene.party(1, { guild: scene.discord.sandbox.addGuild(), language: 'pt-BR' });
    expect(await lobbyWith(party)).toContain(portuguese.lobby.invitation(['lobisomem']));
  });

  test('says so when the table cannot be posted, though the permissions are there', async () => {
    const { guild, channel } = scene.party(1);
    const party = scene.party(1, { guild, channel: guild.addThread(channel) });
    party.channel.locked = true;
    expect(await run(party, party.host, 'start')).toBe(commands.start.cannotPost);
  });

  test('shows the smallest deck of a preset that needs more players, and says which would suit', async () => {
    const text = await lobbyWith(scene.party(1), { deck: 'bluffers' });
    expect(text).toContain(lobby.deck(lobby.decks.bluffers.name, 7));
    expect(text).toContain(lobby.faults.unsuited('Bluffers', [4, 10], 3, 'First game and Classic'));
  });

  test('names a deck or a voice that does not exist, and opens nothing', async () => {
    const party = scene.party(1);
    expect(await run(party, party.host, 'start', { deck: 'nope' })).toBe(commands.start.unknownDeck('nope'));
    expect(await run(party, party.host, 'start', { 'voice-pack': 'nope' })).toBe(commands.start.unknownPack('nope'));
    expect(party.channel.messages.map(String)).toEqual([]);
  });

  test('keeps a channel to one game, and a player to one table of a server', async () => {
    const party = await scene.party(1).gather();
    const next = await scene.party(1, { guild: party.guild }).gather();
    const elsewhere = refusals.seatedElsewhere(`<#${party.channel.id}>`);
    expect(await refusal(party, () => next.host.command(party.channel, 'werewolf start'))).toBe(taken);
    expect(await refusal(next, () => next.press(party.host, next.table, 'join'))).toBe(elsewhere);
    expect(await refusal(party, () => party.host.command(party.guild.addTextChannel(), 'werewolf start'))).toBe(
      elsewhere,
    );
  });

  test('typed by two people at once opens one table', async () => {
    const party = scene.party(2);
    const answers = await Promise.all(party.users.map((user) => run(party, user, 'start')));
    expect(answers.toSorted()).toEqual([commands.start.opened, taken].toSorted());
    await party.settled();
    expect(party.channel.messages.map(String)).toHaveLength(1);
  });
});

describe('/werewolf stop', () => {
  test('is for the host and for managers, shows no card, and frees the channel', async () => {
    const party = await scene.party(3).nightfall(WOLF_SEER_VILLAGER);
    const [ana, bia] = party.users as Six;
    expect(await refusal(party, () => bia.command(party.channel, 'werewolf stop'))).toBe(refusals.plain['cannot-stop']);

    expect(await run(party, manager(party), 'stop')).toBe(commands.stopped);
    await party.waitForTable(table.closed.stopped);
    expect((await party.waitForPanel(bia, table.closed.stopped)).buttons).toEqual([]);
    expect(party.table.buttons.map(({ label }) => label)).toEqual([party.say.evening.reopen]);
    expect(party.table.text).not.toContain('Seer');
    expect(await run(party, ana, 'stop')).toBe(refusals.noGame);

    await party.gather();
    await ana.command(party.guild.addTextChannel(), 'werewolf stop').reply();
    await party.waitForTable(table.closed.stopped);
  });
});

describe('/werewolf settings', () => {
  test('is for managers only', async () => {
    const party = scene.party(1);
    expect(await run(party, party.host, 'settings', { seconds: 30 })).toBe(refusals.managersOnly);
    expect(await lobbyWith(party)).toMatch(/Normal pace .* 5 min day/);
  });

  test("sets a server's defaults, which a game's own options override", async () => {
    mkdirSync(join(scene.discord.settings.voicePacksDir, 'Vovó', 'pt-BR'), { recursive: true });
    const party = scene.party(1);
    const admin = manager(party);
    expect(await suggestions(party, admin, 'settings', 'voice-pack', 'vovo')).toEqual(['Vovó']);
    await run(party, admin, 'settings', { language: 'pt-BR', seconds: 30, deck: 'Chaos', 'voice-pack': 'vovó' });
    const shown = await run(party, admin, 'settings', { minutes: 9, 'lone-wolf': false, ambience: false });
    const { labels, off, changed } = commands.settings;
    for (const words of [changed, `${labels.seconds}: **30**`, `${labels.ambience}: **${off}**`, '**Vovó**']) {
      expect(shown).toContain(words);
    }

    const text = await lobbyWith(party, { seconds: 5, 'lone-wolf': true });
    expect(text).toMatch(/5 s por papel .* dia de 9 min/);
    expect(text).toContain(portuguese.lobby.decks.chaos.name);
    expect(text).not.toContain(portuguese.lobby.noLoneWolf);
    expect(party.state?.options).toMatchObject({ ambience: false, voicePack: 'Vovó' });
    expect(await lobbyWith(scene.party(1))).toMatch(/Normal pace .* 5 min day/);
  });

  test('goes back to the defaults, and saves nothing of a command that has a fault', async () => {
    const party = scene.party(1);
    const admin = manager(party);
    const untouched = await run(party, admin, 'settings');
    await run(party, admin, 'settings', { language: 'pt-BR', 'short-calls': true, deck: 'classic' });
    await run(party, admin, 'settings', { reset: true });
    expect(await run(party, admin, 'settings', { seconds: 4, deck: 'x' })).toBe(commands.start.unknownDeck('x'));
    expect(await run(party, admin, 'settings')).toBe(untouched);
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  const say = messages(language).commands;
  const { roles, howToPlay } = gameWords(language);

  test('/werewolf help lists every command, and links the privacy policy', async () => {
    const party = scene.party(1, { language });
    const text = await run(party, party.host, 'help');
    const [{ id, options = [] } = { id: '' }] = scene.discord.sandbox.commands;
    expect(options).toHaveLength(11);
    for (const { name } of options) expect(text).toContain(`</werewolf ${name}:${id}>`);
    expect(text).toContain(say.help.privacy(PRIVACY_URL));
  });

  test('/werewolf rules explains the game, and every role with its rulings, uncut', async () => {
    const party = scene.party(1, { language });
    const { host } = party;
    const rules = await host.command(party.channel, 'werewolf rules').reply();
    const turnTo = (page: keyof typeof say.rules.pages) =>
      party.changing(host, rules, () => host.click(rules, say.rules.pages[page]));
    for (const page of ['details', 'expansions'] as const) {
      for (const { text } of howToPlay.basics) expect(rules.text).toContain(text);
      await turnTo(page);
      for (const { text } of howToPlay[page]) expect(rules.text).toContain(text);
      await turnTo('basics');
    }
    await turnTo('roles');
    const [first] = menusFor(rules, 'role')[0]!.options;
    await party.changing(host, rules, () => party.pick(host, rules, 'role', first!.value));
    expect(rules.text).toContain(guideTo(language, first!.value as RoleId).power);
    await turnTo('basics');
    for (const role of ROLE_IDS) {
      // There are more roles than one person may ask for at this speed.
      const reader = party.guild.addUser({ name: role, locale: party.host.locale });
      const text = await run(party, reader, 'rules', { role: roles[role].name.toUpperCase() });
      const { power, rulings } = guideTo(language, role);
      for (const words of [power, ...rulings]) expect(text).toContain(words);
    }
    expect(await run(party, party.host, 'rules', { role: 'Dragon' })).toBe(say.rules.unknownRole('Dragon'));
  });

  test('roles are suggested by any part of their name in either language', async () => {
    const party = scene.party(1, { language });
    const words = wordsOf(party);
    const suggested = (typed: string) => suggestions(party, party.host, 'rules', 'role', typed);
    expect(await suggested('')).toHaveLength(LIMITS.options);
    expect(await suggested('seer')).toEqual(
      (['seer', 'apprentice-seer', 'aura-seer'] as const).map((role) => words.role(role)),
    );
    expect(await suggested('doppelga')).toEqual([words.role('doppelganger')]);
    expect(await suggested('laca')).toEqual([words.role('minion')]);
    expect(await suggested('zzz')).toEqual([]);
  });
});

test('the leaderboard gives no medal to a player who has never won', async () => {
  const party = await textOnly(scene.party(3)).gather();
  await playOut(party, WOLF_SEER_VILLAGER, [1, 2, 1]);
  await party.settled();
  const { text } = await party.host.command(party.channel, 'werewolf leaderboard').reply();
  expect(text.match(/<@\d+>/g)).toHaveLength(3);
  expect(text.match(/🥇|🥈|🥉/gu)).toEqual(['🥇']);
});

describe('at start-up', () => {
  test('the command is registered only when it has changed', async () => {
    const { discord } = scene;
    const registrations = () => discord.sandbox.requests.filter(({ method }) => method === 'PUT').length;
    expect(registrations()).toBe(1);
    await discord.restart();
    expect(registrations()).toBe(1);
    await discord.restart(() => discord.sandbox.commands[0]!.options!.pop());
    expect(registrations()).toBe(2);
  });

  test('the invite link asks for all that a game needs, and no more', () => {
    const { searchParams } = new URL(scene.discord.bot.inviteUrl);
    expect(searchParams.get('client_id')).toBe(scene.discord.sandbox.bot.id);
    expect(searchParams.get('scope')).toBe('bot applications.commands');
    expect(new PermissionsBitField(BigInt(searchParams.get('permissions')!)).toArray().toSorted()).toEqual(
      'AttachFiles Connect SendMessages SendMessagesInThreads Speak ViewChannel'.split(' '),
    );
  });
});
