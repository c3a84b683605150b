import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { messages } from '../../src/i18n/messages.js';
import { runDemo } from '../demo/run.js';
import { button, composer, launch, message, openTab, pick, send } from './chromium.js';

const { lobby, table, panel, commands } = messages('en');
const HOSTILE = '<img src=x>**<@1>_';
let browser: Browser;
let demo: ReturnType<typeof runDemo>;
let url: string;

beforeAll(async () => {
  demo = runDemo([]);
  [browser, url] = await Promise.all([launch(), demo.printed(/http:\S+/)]);
});
afterAll(async () => {
  await browser?.close();
  expect(await demo.interrupt()).toMatchObject({ status: 0, err: '', left: [] });
});

/** Adds up the seconds of loud sound that the page hands to a running audio output. */
function measureSound() {
  const heard = Object.assign(window, { loudSeconds: 0 });
  AudioBufferSourceNode.prototype.start = new Proxy(Reflect.get(AudioBufferSourceNode.prototype, 'start'), {
    apply(start, source: AudioBufferSourceNode, when) {
      const { buffer, context } = source;
      const isLoud = buffer!.getChannelData(0).some((sample) => sample > 0.1);
      if (isLoud && context.state === 'running') heard.loudSeconds += buffer!.duration;
      return Reflect.apply(start, source, when);
    },
  });
}

test('an added user is welcomed in their own language', async () => {
  const { page } = await openTab(browser, url);
  await button(page, 'Add a user').click();
  await page.getByLabel('Name').fill('Bia');
  await page.getByLabel('Language').selectOption('pt-BR');
  await button(page, 'Submit').click();
  await button(page, 'Entrar na voz').waitFor();
  expect(await page.locator('.welcome').innerText()).toContain('Aperte Entrar na voz');
  await page.close();
});

test('a visitor plays a whole game against computer players, and hears it', async () => {
  const { page, requested, errors } = await openTab(browser, url, measureSound);
  await page.locator('.welcome code', { hasText: '/werewolf start' }).waitFor();

  await button(page, 'Add a user').click();
  await page.getByLabel('Name').fill(HOSTILE);
  await button(page, 'Submit').click();
  await page.locator('.me option:checked', { hasText: HOSTILE }).waitFor({ state: 'attached' });
  await page.locator('.welcome', { hasText: 'Press Join voice' }).waitFor();
  await button(page, 'Join voice').click();
  await page.locator('.welcome', { hasText: 'You are in the voice channel' }).waitFor();

  await composer(page).pressSequentially('/sta');
  await composer(page).press('Enter');
  await page.getByRole('option', { name: /^deck/ }).click();
  await page.getByRole('option', { name: lobby.decks['first-game'].name }).click();
  await composer(page).pressSequentially('seconds:3');
  await composer(page).press('Enter');
  await message(page, lobby.deck(lobby.decks['first-game'].name, 6)).waitFor();
  for (const heads of [2, 3]) {
    await button(page, lobby.buttons.addComputer).click();
    await message(page, lobby.players(heads, 10)).waitFor();
  }
  await button(page, lobby.buttons.start).click();

  const countdown = message(page, table.deal.title).locator('.embed time');
  const first = await countdown.innerText();
  expect(first).toMatch(/^in \d+ seconds$/);
  await expect.poll(() => countdown.innerText()).not.toBe(first);
  await page.locator('.channels button', { has: page.locator('.badge') }).click();
  const dealt = await message(page, panel.dealt('')).locator('h5').innerText();
  await button(page, panel.backToTable).click();
  await button(page, table.deal.seeCard).click();

  const own = page.locator('.ephemeral').last();
  await own.getByText(dealt).waitFor();
  await message(page, table.night.falls).waitFor();
  const day = button(page, panel.pages.myNight);
  while (!(await day.isVisible())) {
    // The card is dealt by chance, and a turn may end between seeing a button and pressing it.
    await own
      .locator('.button.primary:enabled')
      .first()
      .click({ timeout: 500 })
      .catch(() => undefined);
  }
  await day.click();
  await own.getByText(panel.log, { exact: true }).waitFor();
  await button(own, panel.pages.toBoard).click();
  await pick(page, panel.day.suspect, /🤖/);
  await message(page, /👉🤖/).waitFor();
  // The only person at a table is told to ask again until the computer players have spoken.
  const voteNow = button(page, /Vote now/);
  while (await voteNow.isVisible()) {
    await voteNow.click({ timeout: 500 }).catch(() => undefined);
    await voteNow.waitFor({ state: 'hidden', timeout: 4000 }).catch(() => undefined);
  }
  await message(page, table.vote.waiting).waitFor();
  await pick(page, table.vote.placeholder, /🤖/);

  const result = message(page, table.result.playAgain);
  const picture = result.locator('.picture img');
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(500);
  expect(await picture.getAttribute('alt')).toContain(HOSTILE);
  await button(result, table.result.story).click();
  const story = message(page, table.result.cards);
  await story.locator('.picture img').waitFor();
  // The bot puts a zero-width space after an @, so that it can never be a mention.
  expect(await story.locator('strong').allInnerTexts()).toContain(HOSTILE.replace('@', '@\u200b'));
  expect(await page.locator('img[src="x"]').count()).toBe(0);
  expect(await page.evaluate('loudSeconds')).toBeGreaterThan(10);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize()!.width);

  await send(page, '/werewolf history');
  await pick(page, commands.history.download, commands.history.game(1));
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a.file').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).names).toContain(HOSTILE);

  const outside = requested.filter((each) => !each.startsWith('data:') && new URL(each).host !== new URL(url).host);
  expect({ outside, errors }).toEqual({ outside: [], errors: [] });
});
