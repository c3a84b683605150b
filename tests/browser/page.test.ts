import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { servePage } from '../../src/sandbox/page/server.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { button, composer, launch, message, openTab, pick, send } from './chromium.js';

let browser: Browser;
let discord: Discord;

beforeAll(async () => void ([browser, discord] = await Promise.all([launch(), startDiscord()])));
afterAll(() => Promise.all([browser?.close(), discord?.stop()]));

async function visit(party: Party, { hint = '', beforeLoad = () => {} } = {}) {
  const served = await servePage(discord.sandbox, { guild: party.guild, user: party.host, hint: () => hint });
  const tab = await openTab(browser, served.url, beforeLoad);
  onTestFinished(() => tab.page.close().then(() => served.close()));
  return { ...tab, served };
}

test('markdown is drawn, and an escape or a tag stays text', async () => {
  const party = new Party(discord, 1);
  const hint = `> *Hi* <@${party.host.id}>\n-# In <#${party.channel.id}>\n\\*\\*a\\*\\* <b>b</b> [c](javascript:alert)`;
  const drawn = (await visit(party, { hint })).page.locator('.welcome .markdown');
  expect(await drawn.locator('blockquote em').innerText()).toBe('Hi');
  expect(await drawn.locator('.mention').allInnerTexts()).toEqual(['@Ana', '#general']);
  expect(await drawn.locator('small').innerText()).toBe('In #general');
  expect(await drawn.innerText()).toContain('**a** <b>b</b>');
  expect(await drawn.locator('b, strong, a[href]').count()).toBe(0);
});

test('a host builds a deck with multi-selects, names it in a modal, and dismisses the reply', async () => {
  const party = new Party(discord, 1, { language: 'pt-BR' });
  const { setUp, buttons, deck, decks } = party.say.lobby;
  const { page, errors } = await visit(party);
  await send(page, '/werewolf start');
  await button(page, buttons.setUp).click();
  await button(page, setUp.changeCards).click();
  await pick(
    page,
    setUp.add(setUp.boxes.base),
    new RegExp(party.roleName('hunter')),
    new RegExp(party.roleName('drunk')),
  );
  await button(page, 'Confirmar').click();
  await message(page, deck(decks.custom.name, 8)).waitFor();

  await button(page, setUp.save).click();
  await page.getByLabel(setUp.deckName).fill('<i>Sexta</i>');
  await page.keyboard.press('Enter');
  // The builder shows the deck's new name too.
  const saved = page.locator('.ephemeral', { hasText: '<i>Sexta</i>', hasNotText: setUp.title });
  await button(saved, 'Ignorar').click();
  await saved.waitFor({ state: 'detached' });
  expect(errors).toEqual([]);
});

test('a wrong value is told what the option takes, and stays in the box', async () => {
  const { page } = await visit(new Party(discord, 1));
  for (const [option, advice] of [
    ['seconds:2', /^“seconds” takes a whole number from 3 to \d+, not “2”\.$/],
    ['seconds:4.5', /takes a whole number/],
    ['lone-wolf:maybe', /takes True or False, not “maybe”/],
  ] as const) {
    await send(page, `/werewolf start ${option}`);
    await page.getByRole('alert').getByText(advice).click({ trial: true });
    expect(await composer(page).inputValue()).toBe(`/werewolf start ${option}`);
  }
});

test('Enter takes a lone suggestion for a half-typed value, and then sends', async () => {
  const party = new Party(discord, 1);
  const { page } = await visit(party);
  const { name } = party.say.lobby.decks.chaos;
  await composer(page).fill(`/werewolf start deck:${name.slice(0, -1)}`);
  await page.getByRole('option', { name }).waitFor();
  await composer(page).press('Enter');
  await composer(page).pressSequentially('lone-wolf:f');
  await composer(page).press('Enter');
  expect(await composer(page).inputValue()).toBe(`/werewolf start deck:${name} lone-wolf:False `);
  await composer(page).press('Enter');
  await message(page, name).waitFor();
});

test('the answer to a command or a click comes into view, however far up the chat was scrolled', async () => {
  const party = new Party(discord, 1);
  const { page } = await visit(party, { hint: 'A long welcome.\n'.repeat(100) });
  const chat = page.locator('.chat');
  const scrollUp = () => chat.evaluate((element) => (element.scrollTop = -1000));
  const position = () => chat.evaluate((element) => element.scrollTop);
  await scrollUp();
  expect(await position()).toBe(-1000);
  await send(page, '/werewolf start');
  const setUp = button(page, party.say.lobby.buttons.setUp);
  await setUp.waitFor();
  expect(await position()).toBe(0);

  await scrollUp();
  await setUp.dispatchEvent('click');
  await button(page, party.say.lobby.setUp.save).waitFor();
  expect(await position()).toBe(0);
});

test('a user cannot be given a name that is taken', async () => {
  const party = new Party(discord, 1);
  const { page } = await visit(party);
  await button(page, 'Add a user').click();
  const name = page.getByLabel('Name');
  await name.fill(' ANA');
  await button(page, 'Submit').click();
  expect(await name.evaluate((input: HTMLInputElement) => input.validationMessage)).toContain('has this name already');
  await name.fill('Ana Maria');
  await button(page, 'Submit').click();
  await expect.poll(() => party.guild.users.map((user) => user.name)).toEqual(['Ana', 'Ana Maria']);
});

test("a reload is sent no other user's screen, and a DM that was read stays read", async () => {
  const party = new Party(discord, 3);
  await party.nightfall(['werewolf', 'seer', 'robber', 'werewolf', 'troublemaker', 'villager']);
  const { page } = await visit(party);
  await page.getByLabel('You are').selectOption('Bia');
  await page.locator('.me .avatar', { hasText: 'B' }).waitFor();
  const [channel, dm] = await page.locator('.channels button').all();
  await dm.locator('.badge').click();
  await channel.click();

  const shownAs = new Set<string>();
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => shownAs.add(JSON.parse(String(payload)).screen?.me.name)),
  );
  await page.reload();
  await dm.waitFor();
  expect([[...shownAs], await page.locator('.badge').count()]).toEqual([['Bia'], 0]);
});

test('a tab switches user, stays that user across a reload, and tells when the sandbox is gone', async () => {
  const party = new Party(discord, 2, { voice: true });
  const { page, served } = await visit(party);
  await page.getByLabel('You are').selectOption('Bia');
  await button(page, 'Leave voice').click();
  await button(page, 'Join voice').waitFor();
  expect(party.guild.voice.listeners(party.room)).toEqual([party.host.id]);
  await page.reload();
  await button(page, 'Join voice').waitFor();

  served.close();
  expect(await page.getByRole('alert').innerText()).toContain('connection is lost');
});

test('an untouched page asks for a tap before it makes a sound', async () => {
  const party = new Party(discord, 3, { voice: true });
  const { page } = await visit(party);
  await party.nightfall(['werewolf', 'seer', 'robber', 'werewolf', 'troublemaker', 'villager']);
  await button(page, 'turn on the sound').click();
  await party.nextBeat();
  await page.locator('.speaking').waitFor();
  expect(await button(page, 'turn on the sound').count()).toBe(0);
});

test('a browser without WebCodecs is told why it is silent', async () => {
  const beforeLoad = () => void Reflect.deleteProperty(window, 'AudioDecoder');
  const { page, errors } = await visit(new Party(discord, 1), { beforeLoad });
  expect(await page.locator('.banner').innerText()).toContain('cannot decode the voice');
  expect(errors).toEqual([]);
});
