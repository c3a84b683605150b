import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openBox } from '../../src/cli/demo/build-deck.js';
import type { Interaction } from '../../src/sandbox/index.js';
import { defaultPreset, fixedDeck } from '../../src/rules/deck/presets.js';
import { privately, textOnly, useDiscord, WOLF_SEER_VILLAGER, fillIn } from './scene.js';

const scene = useDiscord();

const sum = (counts: object) => Object.values(counts).reduce((total: number, count: number) => total + count, 0);

test('a game of eight new players sends no follow-up, and at most 35 requests that count toward the global limit', async () => {
  const { sandbox } = scene.discord;
  const party = scene.party(8);
  sandbox.resetCounters();
  const cards = [...fixedDeck(defaultPreset(8), 8)!];
  await scene.discord.drawCards(cards);
  await party.nightfall(cards);
  await party.host.waitFor(() => party.users.every((user) => user.dms().length === 1));
  await party.dawn();
  for (const user of party.users.slice(0, 3)) await fillIn(party, user, ['suspect', 's7']);
  const day = party.table;
  for (const user of party.users.slice(0, 5)) await party.press(user, day, 'call-vote').acknowledged();
  await party.timeRunsOut();
  await party.vote([1, 0, 0, 0, 0, 0, 0, 0]);
  await party.waitForPanel(party.host, party.say.panel.endedAs('').slice(0, 8));

  const { limited, exempt } = sandbox.counters;
  const messages = [...party.channel.posted.values(), ...party.users.flatMap((user) => user.dms())];
  expect(exempt.followUp).toBeUndefined();
  expect(sum(limited)).toBeLessThanOrEqual(35);
  // Each panel follows every call and every change to the board.
  expect(sum(limited) + exempt.editByToken!).toBeLessThanOrEqual(220);
  expect(messages.filter(({ attachments }) => attachments.length > 0)).toHaveLength(8 + 8 + 1);
});

test('onlookers who press all they can keep no player from their card', async () => {
  const { sandbox } = scene.discord;
  const party = await textOnly(scene.party(3)).gather();
  await party.deal(WOLF_SEER_VILLAGER);
  sandbox.settings.rateLimits = true;
  onTestFinished(() => void (sandbox.settings.rateLimits = false));
  const onlookers = ['Zé', 'Zoe'].map((name) => party.guild.addUser({ name }));
  const presses = onlookers.flatMap((user) =>
    Array.from({ length: 25 }, () => party.press(user, party.table, 'panel')),
  );
  await Promise.all(presses.map((press) => press.acknowledged()));

  expect((await party.openPanel(party.host)).text).toContain(party.roleName('werewolf'));
  for (const press of presses) expect(await privately(press)).toContain(party.say.refusals.plain['not-seated']);
});

describe('a click that the database keeps waiting', () => {
  /** Keeps the database locked until Discord has had its response. */
  async function whileLocked(click: () => Interaction) {
    const database = new Database(scene.discord.databaseFile, { timeout: 5000 });
    database.exec('BEGIN IMMEDIATE');
    try {
      const interaction = click();
      expect((await interaction.acknowledged()).type).toBe(5);
      return interaction;
    } finally {
      database.exec('ROLLBACK');
      database.close();
    }
  }

  test('is answered in time with a private spinner, which goes when the move is made', async () => {
    const party = await scene.party(3).gather();
    await party.settled();
    const bia = party.users[1]!;
    const { messages } = await whileLocked(() => party.press(bia, party.table, 'leave'));
    expect(messages[0]!.onlyFor).toBe(bia);
    await bia.waitFor(() => messages[0]!.deleted && !party.table.text.includes('Bia'));
    expect(scene.discord.sandbox.counters.exempt.followUp).toBeUndefined();
  });
});

test('a lobby that Discord will not edit for its age is posted again', async () => {
  const { sandbox } = scene.discord;
  const party = await scene.party(3).gather();
  const old = party.table;
  sandbox.settings.oldMessageMs = 0;
  onTestFinished(() => void (sandbox.settings.oldMessageMs = 60 * 60_000));
  sandbox.expireTokens();
  const builder = await party.openSetUp();
  await openBox(party.host, builder, 'base');
  for (const role of ['tanner', 'hunter', 'drunk', 'minion']) {
    await party.pick(party.host, builder, 'add-cards', role).acknowledged();
    await party.settled();
  }
  expect(party.table).not.toBe(old);
  expect(party.table.text).toContain(party.roleName('minion'));
  expect(sandbox.requests.filter(({ code }) => code === 30046)).toHaveLength(1);
  sandbox.resetCounters();
});

test('the form that names a deck uses labels, and one that release 1.0.0 opened still submits', async () => {
  const party = await scene.party(3).gather();
  const { setUp } = party.say.lobby;
  const opener = party.press(party.host, await party.openSetUp(), 'name-deck');
  await opener.acknowledged();
  expect(opener.modal!.components).toMatchObject([{ type: 18, label: setUp.deckName, component: { type: 4 } }]);

  opener.modal!.components = [{ type: 1, components: [{ type: 4, custom_id: 'name', label: 'Name', style: 1 }] }];
  expect(await privately(party.host.submitModal(opener, { name: 'Friday' }))).toBe(setUp.saved('Friday', 3));
});

test("a button of an older release's panel brings that panel up to date", async () => {
  const party = await textOnly(scene.party(3)).nightfall(WOLF_SEER_VILLAGER);
  const bia = party.users[1]!;
  const panel = party.panel(bia);
  await scene.discord.restart();
  await party.dawn();
  expect(await privately(bia.forge(panel, `${party.state!.id}:post-draft`))).toBe(party.say.refusals.unknownControl);
  expect(panel.text).toContain(party.say.table.day.title);
});

test('a refused click on a panel that a restart froze says why, on the panel as it now is', async () => {
  const party = await textOnly(scene.party(3)).nightfall(WOLF_SEER_VILLAGER);
  const bia = party.users[1]!;
  const panel = await party.waitForPanel(bia, party.say.panel.night.early);
  await scene.discord.restart();
  await party.dawn();
  await bia.click(panel, 'Ana').acknowledged();
  expect(panel.text).toContain(party.say.refusals.plain['too-late']);
  expect(panel.text).toContain(party.say.table.day.title);

  await fillIn(party, bia, ['suspect', 's0']);
  expect(panel.text).not.toContain('⚠️');
});
