import { describe, expect, test } from 'vitest';
import { buttonsFor, menusFor } from '../../src/cli/demo/screen.js';
import { messages } from '../../src/i18n/messages.js';
import { expectResult, fillIn, privately, refusal, run, textOnly, WOLF_SEER_VILLAGER, type Six } from './scene.js';
import { scene } from './shared-bot.js';

const { table, panel, refusals, lobby } = messages('en');
const trio = () => textOnly(scene.party(3));

describe('the panel', () => {
  test('stays the last message that its player sees, from the deal to the end of the day', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    const bia = party.users[1]!;
    const own = party.panel(bia);
    await party.turnTo(bia, 'own', 'cards');
    await party.act(bia, 'seer', 'Ana');
    await party.dawn();
    await fillIn(party, bia, ['draft-claim', 'seer'], ['tell', 's0'], ['tell', 'werewolf']);
    await party.changing(bia, own, () => party.press(bia, own, 'call-vote'));
    await party.turnTo(bia, 'own', 'tips');
    expect(bia.sees(party.channel).at(-1)).toBe(own);
    expect(
      [...party.channel.posted.values()].flatMap(({ versions }) => versions).flatMap(({ embeds }) => embeds),
    ).toEqual([]);
  });

  test('uploads its art once for all its edits, and goes on without it if Discord refuses that', async () => {
    const party = scene.party(3);
    await scene.discord.drawCards(WOLF_SEER_VILLAGER);
    await party.nightfall(WOLF_SEER_VILLAGER);
    const bia = party.users[1]!;
    await party.act(bia, 'seer', 'Ana');
    const art = party.panel(bia).versions.flatMap(({ attachments }) => attachments);
    expect(art.length).toBeGreaterThan(3);
    expect(new Set(art).size).toBe(1);
    expect(art[0]!.description).toContain('Seer');

    // As if Discord had dropped the file, so that an edit which names it is refused.
    party.panel(bia).update({ ...party.panel(bia).data, attachments: [] });
    await party.untilCall('robber');
    expect((await party.waitForPanel(bia, table.night.title(3, 4))).attachments).toEqual([]);
    expect(scene.discord.sandbox.counters.rejectedBodies.splice(0)).toHaveLength(1);
  });

  test('explains a role as this table plays it', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER, { 'lone-wolf': false });
    const bia = party.users[1]!;
    const own = await party.turnTo(bia, 'own', 'cards');
    await party.changing(bia, own, () => party.pick(bia, own, 'page', 'werewolf'));
    expect(own.text).toMatch(/^### 🐺.Werewolf/);
    expect(own.text).not.toContain('center card');
  });
});

test('the ballot comes to a panel on any page, to the old table and to the end of the chat', async () => {
  const party = await trio().nightfall(WOLF_SEER_VILLAGER);
  const [ana, bia, caio] = party.users as Six;
  const day = await party.dawn();
  await party.myNight(bia);
  await party.turnTo(bia, 'tips');
  const vote = await party.callVote([ana, caio]);
  await bia.waitFor(() => [day, party.panel(bia)].every((message) => menusFor(message, 'vote').length > 0));
  await party.pick(ana, day, 'vote', 's1').reply();
  await fillIn(party, bia, ['vote', 's0']);
  await party.pick(caio, vote, 'vote', 's0').reply();
  await party.result();
  expectResult(party, 'village', [1, 2]);
  await ana.waitFor(() => day.selects.length + vote.selects.length === 0);
});

test('the host skips the ending, which is counted before it is told', async () => {
  const party = await trio().nightfall(WOLF_SEER_VILLAGER);
  const [ana, bia] = party.users as Six;
  await party.dawn();
  const ballot = await party.callVote();
  for (const [seat, user] of party.users.entries()) party.pick(user, ballot, 'vote', seat === 0 ? 's1' : 's0');
  const ending = await party.waitForTable(table.result.votesAreIn);
  expect(await privately(party.press(bia, ending, 'skip-ending'))).toBe(refusals.plain['not-host']);
  expect(await run(party, bia, 'stats')).toContain('in 1 game');
  party.press(ana, ending, 'skip-ending');
  await ana.waitFor(() => buttonsFor(ending, 'again').length > 0);
  expectResult(party, 'village', [1, 2]);
  await expect.poll(() => scene.discord.bot.games.gamesByPhase()).toEqual({});
});

describe('/werewolf panel', () => {
  test('gives a player their panel in place of the last, and anyone else a way to the table', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    const bia = party.users[1]!;
    const old = party.panel(bia);
    expect(await run(party, bia, 'panel')).toContain(panel.dealt(''));
    await bia.waitFor(() => old.deleted);
    await party.act(bia, 'seer', 'Ana');

    const asked = [
      party.guild.addUser({ name: 'Zé' }).command(party.channel, 'werewolf panel'),
      bia.command(party.guild.addTextChannel(), 'werewolf panel'),
    ];
    for (const reply of await Promise.all(asked.map((each) => each.reply()))) {
      expect(reply.text).not.toContain('Seer');
      expect(reply.buttons[0]!.url).toContain(`${party.channel.id}/${party.table.id}`);
    }
  });

  test('brings a lobby to the end of the chat, though not twice running', async () => {
    const party = await scene.party(2).gather();
    const buried = party.table;
    const late = party.guild.addUser({ name: 'Zé' });
    expect(await run(party, late, 'panel')).toBe(table.bringBack.moved);
    await late.waitFor(() => party.table && party.table !== buried && buried.text.includes(table.past.moved));
    expect(await refusal(party, () => late.command(party.channel, 'werewolf panel'))).toBe(table.bringBack.isThere);
    party.press(late, party.table, 'join');
    await party.waitForTable(lobby.players(3, 10));
  });

  test('says so where there is no game', async () => {
    const party = scene.party(1);
    expect(await run(party, party.host, 'panel')).toBe(refusals.noGame);
  });
});
