import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { buttonsFor, captionOf } from '../../src/cli/demo/screen.js';
import type { User } from '../../src/sandbox/index.js';
import type { ViewOf } from '../../src/table/views/public-view.js';
import { majorityOf } from '../../src/table/state.js';
import { deadlineOf } from '../../src/table/step.js';
import { MINUTE } from '../../src/lib/time.js';
import { KEPT_FOR_MS } from '../../src/runner/ports/store.js';
import { NAMES, type Party } from '../support/party.js';
import {
  fillIn,
  playAgain,
  playOut,
  privately,
  refusal,
  run,
  textOnly,
  useDiscord,
  WOLF_SEER_VILLAGER,
  type Six,
} from './scene.js';

const scene = useDiscord();

const namesOf = (players: readonly { name: string }[]) => players.map(({ name }) => name).join(' ');
const seated = (party: Party) => namesOf(party.state!.players);
const hostOf = (party: Party) => party.state!.players.find(({ id }) => id === party.state!.hostId)?.name;

/** Presses a button of the table, and waits until the game has changed and shows it. */
async function press(party: Party, user: User, action: string) {
  await party.settled();
  await party.changing(user, party.table, () => party.press(user, party.table, action));
  await party.settled();
}

async function setUpPage(party: Party, user: User, page: string) {
  const panel = await party.press(user, party.table, 'set-up').reply();
  await party.changing(user, panel, () => user.click(panel, ({ custom_id }) => custom_id!.endsWith(`:${page}`)));
  return panel;
}

async function forget(party: Party, user: User) {
  const question = await user.command(party.channel, 'werewolf forget-me').reply();
  await party.changing(user, question, () => party.press(user, question, 'confirm'));
  return question.text;
}

test('twelve friends play an evening on one /werewolf start', async () => {
  const { discord } = scene;
  const party = textOnly(scene.party(10, { language: 'pt-BR' }));
  const { evening, table } = party.say;
  const [ana, bia, caio, duda, edu] = party.users as Six;
  const kika = party.guild.addUser({ name: 'Kika', locale: 'en-US' });
  const leo = party.guild.addUser({ name: 'Leo' });
  const everyone = [...party.users, kika, leo];
  const atTable = () => party.state!.players.map(({ id }) => everyone.find((user) => user.id === id)!);
  const wins = new Map<string, number>();

  async function pauseAWhile(by: User, resumers: User[], meanwhile?: () => Promise<unknown>) {
    const { phase } = party.state!;
    await press(party, by, 'pause');
    discord.clock.advance(4 * MINUTE);
    await meanwhile?.();
    for (const user of resumers) {
      await party.waitForTable(evening.pause.pausedBy(`**${by.name}**`));
      await press(party, user, 'unpause');
    }
    expect(party.state).toMatchObject({ phase, pauses: { current: null } });
  }

  async function finish(beforeVoting?: () => Promise<unknown>) {
    const players = atTable();
    const game = discord.backstage.gameIn(party.channel)!;
    await party.dawn();
    for (const user of players.slice(-majorityOf(party.state!)))
      await party.press(user, party.table, 'call-vote').acknowledged();
    await party.timeRunsOut();
    await beforeVoting?.();
    for (const [seat, user] of players.entries()) {
      if (party.guild.members.has(user.id))
        await party.pick(user, party.table, 'vote', seat === 1 ? 's2' : 's1').reply();
    }
    await party.phaseRunsOut();
    await party.result();
    const { winners } = (game.views.view as ViewOf<'result'>).played.outcome;
    for (const [seat, { id }] of players.entries()) wins.set(id, (wins.get(id) ?? 0) + Number(winners.includes(seat)));
  }

  // The first game: Kika finds the table full, Leo comes at night, and every phase is paused.
  await party.gather();
  expect(await privately(party.press(kika, party.table, 'join'))).toContain('number 1 in line');
  const setUp = await party.openSetUp();
  await party.changing(ana, setUp, () => party.pick(ana, setUp, 'set-options', 'fast'));
  await party.waitForTable('Ritmo rápido · noite de');
  await press(party, ana, 'start');
  await pauseAWhile(bia, [bia]);
  await party.lookAtCards();
  await party.nextBeat();
  expect(await privately(party.press(leo, party.table, 'join'))).toContain(evening.advice.place(2));
  await pauseAWhile(caio, [ana], () => discord.restart());
  await party.dawn();
  await pauseAWhile(ana, party.users.slice(4));
  await finish(async () => {
    await press(party, duda, 'pause');
    expect(deadlineOf(party.state!)! - discord.clock.now()).toBe(10 * MINUTE);
    await party.timeRunsOut();
  });

  // The second: someone else presses Play again, and the host has gone for pizza.
  await playAgain(party, edu);
  expect([hostOf(party), seated(party)]).toEqual(['Ana', ['Ana', ...NAMES.slice(3), 'Kika', 'Leo'].join(' ')]);
  expect(namesOf(party.state!.queue)).toBe('Bia Caio');
  expect(party.state!.players.at(-2)!.language).toBe('en');
  expect(await refusal(party, () => party.press(duda, party.table, 'start'))).toContain(
    party.say.refusals.takeOverLater('**Ana**', party.say.evening.host.takeOver),
  );
  await party.timeRunsOut();
  await press(party, duda, 'take-over');
  await press(party, duda, 'start');
  party.guild.removeMember(duda);
  await party.dawn();
  await press(party, ana, 'extend');
  expect(hostOf(party)).toBe('Ana');
  await finish();

  // The third is stopped, and brought back after a restart.
  await playAgain(party, caio);
  const third = ['Ana', ...NAMES.slice(5), 'Kika', 'Leo', 'Bia', 'Caio'].join(' ');
  expect([seated(party), namesOf(party.state!.queue)]).toEqual([third, 'Edu']);
  await press(party, ana, 'start');
  await run(party, ana, 'stop');
  await party.waitForTable(table.closed.stopped);
  await discord.restart();
  party.press(leo, party.table, 'reopen');
  await party.waitForTable('Ritmo rápido');
  expect([seated(party), namesOf(party.state!.queue)]).toEqual([third, 'Edu']);

  const { players, queue } = party.state!;
  expect(Math.max(...wins.values())).toBeGreaterThan(0);
  for (const player of [...players, ...queue]) expect(player.wins, player.name).toBe(wins.get(player.id));
  expect(discord.sandbox.counters.exempt.followUp).toBeUndefined();
}, 180_000);

describe('the host', () => {
  test('who leaves the server from a voice channel is replaced at once, and one who only hangs up is not', async () => {
    const party = await scene.party(3, { voice: true }).gather();
    const [ana, bia] = party.users as Six;
    const asked = () => scene.discord.sandbox.requests.some(({ path }) => path.includes(`/members/${bia.id}`));
    party.guild.removeMember(ana);
    await party.waitForTable('**Bia** (host)');
    bia.leaveVoice();
    await vi.waitUntil(asked, 30_000);
    await party.settled();
    expect([hostOf(party), seated(party)]).toEqual(['Bia', 'Bia Caio']);
  });

  test('who only looks through Set up, or names a deck, is not called idle', async () => {
    const party = await scene.party(3).gather();
    const { host } = party;
    const { clock } = scene.discord;
    const isNoticed = async <T>(act: () => Promise<T>) => {
      await party.settled();
      clock.advance(MINUTE);
      const answer = await act();
      expect(deadlineOf(party.state!)! - clock.now()).toBe(2 * MINUTE);
      return answer;
    };
    const edits = party.table.versions.length;
    await isNoticed(() => party.press(host, party.table, 'cards').reply());
    const panel = await isNoticed(() => party.openSetUp());
    await isNoticed(() => party.changing(host, panel, () => host.click(panel, party.say.lobby.setUp.changeCards)));
    const opener = await isNoticed(async () => {
      const click = party.press(host, panel, 'name-deck');
      await click.acknowledged();
      return click;
    });
    await isNoticed(() => host.submitModal(opener, { [party.say.lobby.setUp.deckName]: 'Friday' }).reply());
    await party.settled();
    expect(party.table.versions).toHaveLength(edits);
  });

  test('can hand over, and a manager with no seat can do all that a host can', async () => {
    const party = await scene.party(4).gather();
    const [ana, , , duda] = party.users as Six;
    const mod = party.guild.addUser({ name: 'Mod', manageServer: true });
    party.pick(ana, await setUpPage(party, ana, 'players'), 'hand-over', party.users[2]!.id);
    await party.waitForTable('**Caio** (host)');

    await setUpPage(party, mod, 'players');
    await fillIn(party, mod, ['remove-player', duda.id]);
    expect(party.table.text).toContain(party.say.evening.host.removed('**Duda**'));
    await duda.waitFor(() => duda.dms()[0]?.text === party.say.evening.host.youWereRemoved(`<#${party.channel.id}>`));

    const options = await setUpPage(party, mod, 'options');
    await party.changing(mod, options, () =>
      mod.select(options, '7 min day', (menu) => menu.custom_id.endsWith('dayMinutes')),
    );
    await party.waitForTable('7 min day');
    await press(party, mod, 'start');
    await press(party, mod, 'pause');
    expect(party.table.text).toContain(party.say.evening.pause.aManager);
    expect(JSON.stringify(party.state)).not.toContain(mod.id);
  });
});

describe('Play again', () => {
  test('keeps the voice, and the deal pings only the players who are not in it', async () => {
    const party = await textOnly(scene.party(3, { voice: true })).gather();
    const [ana, bia, caio] = party.users as Six;
    caio.leaveVoice();
    await party.deal(WOLF_SEER_VILLAGER);
    expect(party.table.versions.flatMap(({ pinged }) => pinged)).toContain(caio.id);
    expect(captionOf(party.table)).not.toMatch(new RegExp(`${ana.id}|${bia.id}`));
    await run(party, ana, 'stop');
    ana.leaveVoice();
    party.press(caio, await party.waitForTable(party.say.evening.kept), 'reopen');
    await party.waitForTable(party.say.lobby.title);
    expect([hostOf(party), party.state!.voice.channelId]).toEqual(['Ana', party.room.id]);
  });

  test('seats a latecomer, takes up new server settings, and keeps the table’s own', async () => {
    const party = await textOnly(scene.party(3)).gather({ seconds: 7, minutes: 9 });
    const result = await playOut(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
    const mod = party.guild.addUser({ name: 'Mod', manageServer: true });
    await run(party, mod, 'settings', { minutes: 3 });
    const presses = [party.guild.addUser({ name: 'Zé' }), party.users[1]!].map((user) =>
      party.press(user, result, 'again'),
    );
    await Promise.all(presses.map(({ settled }) => settled));
    await party.waitForTable('**Zé**');
    expect(party.state!.options).toMatchObject({ roleSeconds: 7, dayMinutes: 3 });
    expect([hostOf(party), seated(party)]).toEqual(['Ana', 'Ana Bia Caio Zé']);
  });

  test.for(['random', 'random-all'])('draws the %s deck again', async (preset) => {
    const party = await scene.party(6).gather({ deck: preset });
    const { deck } = party.state!;
    await run(party, party.host, 'stop');
    party.press(party.host, await party.waitForTable(party.say.evening.kept), 'reopen');
    await party.waitForTable(party.say.lobby.title);
    expect(party.state!.deck).not.toEqual(deck);
  });

  test('keeps the table’s choice of spoken claims, until the server’s changes', async () => {
    const party = await scene.party(1).gather({ 'say-claims': false });
    const admin = party.guild.addUser({ name: 'Mod', manageServer: true });
    const reopened = async () => {
      await run(party, party.host, 'stop');
      party.press(party.host, await party.waitForTable(party.say.evening.kept), 'reopen');
      await party.waitForTable(party.say.lobby.title);
      return party.state!.options.sayClaims;
    };
    expect(await reopened()).toBe(false);
    const { labels, on } = party.say.commands.settings;
    expect(await run(party, admin, 'settings', { 'say-claims': true })).toContain(`${labels['say-claims']}: **${on}**`);
    expect(await reopened()).toBe(true);
  });

  test('of an idle table is for its own people, and for a day', async () => {
    const party = await scene.party(3).gather();
    while (party.state) await party.timeRunsOut();
    const closed = await party.waitForTable(party.say.table.closed.idle);
    const { 'table-gone': gone, 'not-your-table': notYours } = party.say.refusals.plain;
    scene.discord.clock.advance(60 * MINUTE);
    expect(await privately(party.press(party.guild.addUser({ name: 'Zé' }), closed, 'reopen'))).toBe(notYours);
    scene.discord.clock.advance(KEPT_FOR_MS);
    expect(await privately(party.press(party.host, closed, 'reopen'))).toBe(gone);
  });
});

test('a second press offers to take back Vote now, or a place in the queue', async () => {
  const party = await textOnly(scene.party(3)).nightfall(WOLF_SEER_VILLAGER);
  const { evening, table } = party.say;
  const zoe = party.guild.addUser({ name: 'Zoe' });
  await party.dawn();
  await press(party, party.host, 'call-vote');
  const asked = await party.press(party.host, party.table, 'call-vote').reply();
  await party.changing(party.host, asked, () => party.host.click(asked, evening.voteNow.takeBack));
  await party.host.waitFor(() => buttonsFor(party.table, 'call-vote')[0]!.label === `${table.day.voteNow} (0/2)`);

  const queued = await party.press(zoe, party.table, 'join').reply();
  await party.changing(zoe, queued, () => zoe.click(queued, evening.queue.leave));
  expect([queued.text, party.state!.queue]).toEqual([evening.queue.left, []]);

  await party.press(zoe, party.table, 'join').reply();
  expect(await privately(zoe.command(party.guild.addTextChannel(), 'werewolf start'))).toBe(
    party.say.commands.start.opened,
  );
  expect(party.state!.queue).toEqual([]);
});

test('forget-me reaches the queue and the seats that a stopped table keeps', async () => {
  const party = await scene.party(3, { names: ['Anacleta', 'Berenice', 'Caio'] }).gather();
  const [host, , caio] = party.users as Six;
  const waiting = ['Quitéria', 'Zenóbia'].map((name) => party.guild.addUser({ name }));
  const { done } = party.say.commands.forget;
  await party.deal(WOLF_SEER_VILLAGER);
  for (const user of waiting) await party.press(user, party.table, 'join').reply();
  expect(await forget(party, waiting[0]!)).toBe(done);
  await run(party, host, 'stop');
  const closed = await party.waitForTable(party.say.evening.kept);
  await vi.waitUntil(() => !scene.discord.bot.games.gamesByPhase()['closed'], 30_000);
  for (const user of [host, waiting[1]!]) expect(await forget(party, user)).toBe(done);

  const { databaseFile } = scene.discord;
  const stored = readFileSync(databaseFile, 'utf8') + readFileSync(`${databaseFile}-wal`, 'utf8');
  expect([host, ...waiting].flatMap(({ id, name }) => [id, name]).filter((text) => stored.includes(text))).toEqual([]);
  party.press(caio, closed, 'reopen');
  await party.waitForTable(party.say.lobby.title);
  expect([hostOf(party), seated(party)]).toEqual(['Berenice', 'Berenice Caio']);
});
