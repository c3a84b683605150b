import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { articleOf, buttonsFor, menusFor } from '../../src/cli/demo/screen.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { REMOVALS_LAST_MS } from '../../src/runner/evenings.js';
import type { Message, OptionValues, User } from '../../src/sandbox/index.js';
import type { ViewOf } from '../../src/table/views/public-view.js';
import { isPodium } from '../support/backstage.js';
import { NAMES, type Party } from '../support/party.js';
import { playAgain, playOut, privately, refusal, run, textOnly, useDiscord, WOLF_SEER_VILLAGER } from './scene.js';

/** A folder in which to keep all that was written during each evening. */
const { KEEP_TRANSCRIPTS } = process.env;
const LATECOMERS = ['Kika', 'Léo', '=1+1', 'Nina', 'Otto', 'Paula', '007', 'Rui'];

const scene = useDiscord();

const namesOf = (players: readonly { name: string }[]) => players.map(({ name }) => name);
const sittingOutAt = ({ text }: Message) =>
  [.../⏭️ .*/.exec(text)![0].matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
const podiums = ({ channel }: Party) => channel.messages.filter(isPodium);
const pings = ({ guild }: Party) =>
  guild.channels.flatMap(({ messages }) =>
    messages.flatMap(({ versions }) => versions.flatMap(({ pinged }) => pinged)),
  );
const stored = () =>
  vi.waitUntil(() => !['result', 'closed'].some((phase) => phase in scene.discord.bot.games.gamesByPhase()), 30_000);

async function playersPage(party: Party) {
  const page = await party.openSetUp();
  await party.changing(party.host, page, () => party.host.click(page, party.say.evening.host.players));
  return page;
}

async function remove(party: Party, user: User) {
  const page = await playersPage(party);
  await party.changing(party.host, page, () => party.pick(party.host, page, 'remove-player', user.id));
  await party.settled();
  return page;
}

async function stop(party: Party) {
  await run(party, party.host, 'stop');
  await stored();
  return party.table;
}

function configure(party: Party, options: OptionValues) {
  return run(party, party.guild.addUser({ name: 'Mod', manageServer: true }), 'settings', options);
}

test.for(LANGUAGES)('in %s, eighteen people play an evening with an idler and a pest', async (language) => {
  const { discord } = scene;
  const party = textOnly(scene.party(18, { language, names: [...NAMES, ...LATECOMERS] }));
  const { host, users, channel, guild, say } = party;
  const { plain } = say.refusals;
  const [pest, idler] = [users[4]!, users[9]!];
  const here = `<#${channel.id}>`;
  const atTable = () => party.state!.players.map(({ id }) => users.find((user) => user.id === id)!);
  const wins = new Map<User, number>();

  /** The host goes on without the idler, at the cost of 15 s each time. */
  async function goOn(on: () => Message) {
    const from = discord.clock.now();
    await party.settled();
    expect(buttonsFor(party.table, 'stop-waiting')).toEqual([]);
    await party.timeRunsOut();
    await host.waitFor(() => buttonsFor(on(), 'stop-waiting')[0]);
    expect([discord.clock.now() - from, on().text]).toEqual([15 * SECOND, expect.stringContaining(idler.name)]);
    await party.press(host, on(), 'stop-waiting').acknowledged();
  }

  async function play(afterTheDeal?: () => Promise<unknown>) {
    const players = atTable();
    const active = players.filter((user) => user !== idler);
    await party.deal([]);
    await party.lookAtCards(active);
    if (players.includes(idler)) await goOn(() => party.panel(host));
    await afterTheDeal?.();
    await party.dawn();
    await Promise.all(active.slice(0, 6).map((user) => party.press(user, party.table, 'call-vote').acknowledged()));
    await party.timeRunsOut();
    const game = discord.backstage.gameIn(channel)!;
    const ballot = party.table;
    await Promise.all(
      active.map((user) => party.pick(user, ballot, 'vote', user === players[1] ? 's2' : 's1').reply()),
    );
    if (players.includes(idler)) await goOn(() => party.table);
    const result = await party.result();
    for (const seat of (game.views.view as ViewOf<'result'>).played.outcome.winners)
      wins.set(players[seat]!, (wins.get(players[seat]!) ?? 0) + 1);
    return result;
  }

  // The table opens, the role is called, and eight more come than there are seats.
  const role = guild.addRole({ name: 'Lobos', mentionable: true });
  await configure(party, { 'ping-role': role, 'host-pauses': true, 'at-once': true });
  expect(await run(party, host, 'start')).toBe(say.commands.start.opened);
  expect(channel.messages.at(-1)!.content).toBe(
    say.commands.ping.call(`<@&${role.id}>`, '**Ana**', say.lobby.buttons.join),
  );
  for (const user of users.slice(1)) await party.press(user, party.table, 'join').acknowledged();
  await party.settled();

  // The first game: the pest may not pause, and the idler, who sat down last, is among those who sit out.
  const first = await play(async () => {
    expect(await refusal(party, () => party.press(pest, party.table, 'pause'))).toBe(plain['host-pauses']);
  });
  const out = [...users.slice(1, 8), idler];
  expect(sittingOutAt(first)).toEqual(namesOf(out));
  await party.waitForPanel(users[1]!, say.evening.queue.youSitOut(here));
  await users[1]!.waitForMessage(users[1]!.dmChannel, say.evening.queue.youSitOut(here));
  await idler.waitForMessage(idler.dmChannel, `${say.evening.queue.youWereIdle(here)} ${say.evening.advice.place(8)}`);

  // The second: the host removes the pest and shuffles the seats, and the bot restarts.
  await playAgain(party, pest);
  expect(namesOf(party.state!.queue)).toEqual(namesOf(out));
  const page = await remove(party, pest);
  const unshuffled = atTable();
  await party.changing(host, page, () => party.press(host, page, 'shuffle-seats'));
  const shuffled = atTable();
  expect(shuffled).not.toEqual(unshuffled);
  await discord.restart();
  await party.settled();
  expect(atTable()).toEqual(shuffled);
  expect(await refusal(party, () => party.press(pest, party.table, 'join'))).toBe(plain.removed);
  const second = await play(async () => {
    expect(await refusal(party, () => party.press(pest, party.table, 'join'))).toBe(plain.removed);
  });

  // The third: between games the pest can open no table here, and those who sat down first sit out.
  for (const result of [first, second]) expect(await privately(party.press(pest, result, 'again'))).toBe(plain.removed);
  expect(await run(party, pest, 'start')).toBe(plain.removed);
  await playAgain(party, users[17]);
  expect(namesOf(party.state!.queue)).toEqual(['Isa', ...LATECOMERS.slice(0, 6)]);
  expect(party.state!.players.filter(({ seniority }) => seniority !== undefined)).toHaveLength(3);
  expect(sittingOutAt(await play())).toEqual(['007', 'Rui', 'Bia', 'Caio', 'Duda', 'Fabi', idler.name]);

  // Everyone walks away, and the podium comes a quarter of an hour later, though the bot restarts meanwhile.
  await stored();
  discord.clock.advance(14 * MINUTE);
  await discord.restart();
  expect(podiums(party)).toEqual([]);
  discord.clock.advance(MINUTE);
  const podium = await host.waitFor(() => podiums(party)[0]);
  const most = Math.max(...wins.values());
  const [gold] = articleOf(podium)!.sections[0]!.text.split('\n');
  expect(gold).toMatch(new RegExp(`^🥇 .* — ${say.evening.podium.wins(most)}$`));
  expect(users.filter(({ name }) => gold!.includes(`**${name}**`))).toEqual(
    users.filter((user) => wins.get(user) === most),
  );
  expect(podium.text).toContain(say.evening.podium.thanks(3));

  // The scores.
  const last = users.findLast((user) => !wins.has(user))!;
  const board = await last.command(channel, 'werewolf leaderboard', { period: 'tonight' }).reply();
  expect(board.text).toMatch(new RegExp(`\n\\d+\\\\. <@${last.id}> .* 👈\n`));
  expect(await run(party, host, 'leaderboard', { csv: true })).toBe(say.commands.leaderboard.cannotAttach);
  channel.allow(discord.sandbox.bot, 'AttachFiles');
  const file = await host.command(channel, 'werewolf leaderboard', { period: 'month', csv: true }).reply();
  const [, ...rows] = String(file.attachments[0]!.bytes)
    .trim()
    .split('\r\n')
    .map((row) => row.split(/[,;]/));
  const asText = (name: string) => (/\d/.test(name) ? `"'${name}"` : `"${name}"`);
  expect(file.ephemeral).toBe(true);
  expect(rows.map(([, name, id, , won]) => `${name} ${id} ${won}`).sort()).toEqual(
    users.map((user) => `${asText(user.name)} "'${user.id}" ${wins.get(user) ?? 0}`).sort(),
  );
  expect([pings(party), podiums(party).length]).toEqual([[role.id], 1]);

  if (!KEEP_TRANSCRIPTS) return;
  const written = [...channel.posted.values(), ...[pest, idler, users[1]!].flatMap((user) => user.dms())];
  const versions = written.flatMap((message) =>
    message.versions.map((each) => `[${message.onlyFor?.name ?? message.channel.name}]\n${String(each)}`),
  );
  writeFileSync(join(KEEP_TRANSCRIPTS, `${language}.txt`), [...versions, file.attachments[0]!.bytes].join('\n\n'));
});

describe('a removal', () => {
  async function withPest() {
    const party = await textOnly(scene.party(4, { names: ['Ana', 'Bia', 'Caio', 'Zacarias'] })).gather();
    const pest = party.users[3]!;
    await remove(party, pest);
    return { party, pest, removed: party.say.refusals.plain.removed };
  }

  test('outlasts a closed table and a new /werewolf start, until a host undoes it', async () => {
    const { party, pest, removed } = await withPest();
    const closed = await stop(party);
    expect(await privately(party.press(pest, closed, 'reopen'))).toBe(removed);
    const note = await pest.command(party.channel, 'werewolf help').reply();
    const eveningId = buttonsFor(closed, 'reopen')[0]!.custom_id!.split(':')[2];
    await party.changing(pest, note, () => pest.forge(note, `take-back:leave:${eveningId}`));

    await run(party, party.host, 'start');
    expect(await refusal(party, () => party.press(pest, party.table, 'join'))).toBe(removed);
    const page = await playersPage(party);
    await party.changing(party.host, page, () => party.pick(party.host, page, 'readmit', pest.id));
    expect(menusFor(page, 'readmit')).toEqual([]);
    party.press(pest, party.table, 'join');
    await party.waitForTable('**Zacarias**');
  });

  test('holds when an earlier table, at which they had a seat, is brought back', async () => {
    const party = await scene.party(4).gather();
    const earlier = await stop(party);
    scene.discord.clock.advance(SECOND);
    await party.gather();
    await remove(party, party.users[3]!);
    await stop(party);
    party.press(party.host, earlier, 'reopen');
    await party.waitForTable(party.say.lobby.title);
    expect(namesOf(party.state!.players)).toEqual(['Ana', 'Bia', 'Caio']);
  });

  test('is for one channel, and lapses after six hours with no table', async () => {
    const { party, pest, removed } = await withPest();
    const { opened } = party.say.commands.start;
    await stop(party);
    const elsewhere = party.guild.addTextChannel();
    expect(await privately(pest.command(elsewhere, 'werewolf start'))).toBe(opened);
    await privately(pest.command(elsewhere, 'werewolf stop'));
    scene.discord.clock.advance(REMOVALS_LAST_MS - 1);
    expect(await run(party, pest, 'start')).toBe(removed);
    scene.discord.clock.advance(1);
    expect(await run(party, pest, 'start')).toBe(opened);
  });

  test('is erased by forget-me, from the running game and from the table that was kept', async () => {
    const { party, pest } = await withPest();
    party.press(party.host, await stop(party), 'reopen');
    await party.waitForTable(party.say.lobby.title);
    await party.deal(WOLF_SEER_VILLAGER);
    const { databaseFile } = scene.discord;
    const isOnDisk = () => ['', '-wal'].some((end) => readFileSync(databaseFile + end, 'utf8').includes(pest.id));
    expect(isOnDisk()).toBe(true);
    const question = await pest.command(party.channel, 'werewolf forget-me').reply();
    await party.changing(pest, question, () => party.press(pest, question, 'confirm'));
    expect([question.text, isOnDisk(), party.state!.removed]).toEqual([party.say.commands.forget.done, false, []]);
  });
});

describe("a server's role", () => {
  async function calling(mentionable: boolean) {
    const party = scene.party(0);
    const role = party.guild.addRole({ name: '*Lobos*', mentionable });
    const answer = await configure(party, { 'ping-role': role });
    const open = (subcommand = 'start') =>
      privately(
        party.guild.addUser({ name: '@everyone' }).command(party.guild.addTextChannel(), `werewolf ${subcommand}`),
      );
    return { party, role, answer, open, say: party.say.commands.ping, name: '**\\*Lobos\\***' };
  }

  test('is pinged once an hour, though two tables open at once and the bot restarts', async () => {
    const { party, role, open, say, name } = await calling(true);
    const { clock } = scene.discord;
    const tooSoon = say.tooSoon(name, `<t:${Math.ceil((clock.now() + 60 * MINUTE) / SECOND)}:t>`);
    await open('narrate');
    expect(pings(party)).toEqual([]);
    expect((await Promise.all([open(), open()])).filter((answer) => answer.includes(tooSoon))).toHaveLength(1);
    await scene.discord.restart(() => clock.advance(59 * MINUTE));
    expect([await open(), pings(party)]).toEqual([expect.stringContaining(tooSoon), [role.id]]);
    clock.advance(MINUTE);
    await open();
    expect(pings(party)).toEqual([role.id, role.id]);
  });

  test('is pinged only if both the host and the bot may, and a try in vain does not use up the hour', async () => {
    const { party, role, answer, open, say, name } = await calling(false);
    const { guild } = party;
    expect(answer).toContain(say.notMentionable(name));
    guild.grant(guild.botRole, 'MentionEveryone');
    expect(await open()).toContain(say.hostMayNot(name));
    guild.revoke(guild.botRole, 'MentionEveryone');
    guild.grant(guild.managers, 'MentionEveryone');
    const asManager = () =>
      privately(guild.addUser({ name: 'Mod', manageServer: true }).command(guild.addTextChannel(), 'werewolf start'));
    expect([await asManager(), pings(party)]).toEqual([expect.stringContaining(say.botMayNot(name)), []]);
    guild.grant(guild.botRole, 'MentionEveryone');
    await asManager();
    expect(pings(party)).toEqual([role.id]);
  });

  test('cannot be @everyone, is said to be gone once deleted, and can be unset', async () => {
    const { party, role, open, say } = await calling(true);
    const { settings, start } = party.say.commands;
    expect(await configure(party, { 'ping-role': party.guild.everyone })).toBe(say.notEveryone);
    expect(await configure(party, { 'ping-role': role, 'no-ping': true })).toBe(say.oneOrTheOther);
    party.guild.deleteRole(role);
    expect(await open()).toContain(say.deleted);
    expect(await configure(party, { 'no-ping': true })).toContain(
      `**${settings.noRole}** ${settings.was(settings.deletedRole)}`,
    );
    expect([await open(), pings(party)]).toEqual([start.opened, []]);
  });
});

describe('the podium', () => {
  /** Bia and Caio win all but the first, which is Ana's. */
  async function evening(games: number) {
    const party = await textOnly(scene.party(3)).gather({ 'at-once': true });
    await playOut(party, WOLF_SEER_VILLAGER, [1, 2, 1]);
    for (let game = 1; game < games; game++) {
      await playAgain(party);
      await playOut(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
    }
    await stored();
    return party;
  }

  test('is not for two games, follows a table that is stopped after three, and is given once', async () => {
    const party = await evening(2);
    expect(await run(party, party.host, 'stop')).toBe(party.say.refusals.noGame);
    await playAgain(party);
    await playOut(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
    await playAgain(party);
    const closed = await stop(party);
    const podium = await party.host.waitFor(() => podiums(party)[0]);
    expect(articleOf(podium)!.sections[0]!.text).toBe('🥇 **Bia** and **Caio** — 2 wins\n🥉 **Ana** — 1 win');
    party.press(party.host, closed, 'reopen');
    await party.waitForTable(party.say.lobby.title);
    await stop(party);
    expect(await run(party, party.host, 'stop')).toBe(party.say.refusals.noGame);
  });

  test('comes at once when the host types /werewolf stop after a result, but not for a guest', async () => {
    const party = await evening(3);
    expect(await run(party, party.users[1]!, 'stop')).toBe(party.say.refusals.noGame);
    expect(await run(party, party.host, 'stop')).toBe(party.say.evening.podium.ended);
    await party.host.waitFor(() => podiums(party)[0]);
  });

  test("never interrupts a table: it waits for its own evening's, and comes before that of a new one", async () => {
    const party = await evening(3);
    scene.discord.clock.advance(14 * MINUTE);
    await playAgain(party);
    scene.discord.clock.advance(MINUTE);
    await playOut(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
    expect(podiums(party)).toEqual([]);
    await run(party, party.users[2]!, 'start');
    expect(party.channel.messages.slice(-2).map(({ text }) => text)).toEqual([
      expect.stringContaining(party.say.evening.podium.thanks(4)),
      expect.stringContaining(party.say.lobby.title),
    ]);
  });
});
