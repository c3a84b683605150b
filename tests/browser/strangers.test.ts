import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buttonsFor } from '../../src/cli/demo/screen.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import type { User } from '../../src/sandbox/index.js';
import { playAgain } from '../game/scene.js';
import { isPodium } from '../support/backstage.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { launch } from './chromium.js';
import { lastMessage, phoneOf } from './phone.js';

const FIRST_NAMES =
  'Anastácia Bernardo Conceição Domingos Emanuelle Fernanda Guilhermina Humberto Isadora Jaqueline Kimberly Leopoldo Maximiliano Natanael Osvaldo Perpétua Quitéria Rosângela';
const NAMES = FIRST_NAMES.split(' ').map((name) => `${name} Albuquerque Magalhães`);
/** A folder in which to keep a picture of every screen that is checked. */
const { KEEP_SCREENS } = process.env;

let browser: Browser;
let discord: Discord;
beforeAll(async () => void ([browser, discord] = await Promise.all([launch(), startDiscord()])));
afterAll(() => Promise.all([browser?.close(), discord?.stop()]));

test.for(LANGUAGES)("in %s, an organiser's screens for eighteen long names fit a phone", async (language) => {
  const party = new Party(discord, 18, { language, names: NAMES });
  const { host, users, channel } = party;
  await host.command(channel, 'werewolf start', { 'at-once': true }).reply();
  for (const user of users.slice(1)) await party.press(user, party.table, 'join').acknowledged();
  const phone = await phoneOf(browser, party);
  onTestFinished(() => phone.close());
  const seated = () => party.state!.players.map(({ id }) => users.find((user) => user.id === id)!);

  async function look(name: string, user: User, text: string) {
    await phone.handTo(user);
    await phone.page.locator('article').last().getByText(text).first().waitFor();
    await phone.page.waitForFunction(() => [...document.images].every((image) => image.complete));
    if (KEEP_SCREENS) await phone.page.screenshot({ path: join(KEEP_SCREENS, `strangers-${language}-${name}.png`) });
    const { boxes, controls } = await lastMessage(phone.page);
    expect
      .soft(
        [...boxes, ...controls].filter(({ onScreen }) => !onScreen),
        name,
      )
      .toEqual([]);
  }

  /** In the first game half of the table is late, which is the most that a host can go on without. */
  async function play(late: number) {
    const { stopWaiting } = party.say.evening;
    const players = seated();
    const active = players.slice(0, players.length - late);
    await party.deal([]);
    await party.lookAtCards(active);
    if (late) {
      await party.timeRunsOut();
      await look('deal', users[17]!, stopWaiting);
      await look('deal-panel', host, stopWaiting);
    }
    await party.passTimeUntil(party.say.table.day.vote('\0').split('\0')[0]!);
    await party.phaseRunsOut();
    await party.timeRunsOut();
    for (const user of active) await party.pick(user, party.table, 'vote', user === players[1] ? 's2' : 's1').reply();
    if (late) {
      await party.timeRunsOut();
      await look('vote', users[9]!, stopWaiting);
      await party.openPanel(host);
      await look('vote-panel', host, stopWaiting);
      await party.press(host, party.panel(host), 'stop-waiting').acknowledged();
    }
    await party.result();
    await host.waitFor(() => party.table.attachments.length > 0);
  }

  await play(5);
  await look('result', host, party.say.table.result.playAgain);
  await playAgain(party);
  const page = await party.openSetUp();
  await party.changing(host, page, () => host.click(page, party.say.evening.host.players));
  await party.changing(host, page, () => party.pick(host, page, 'remove-player', users[9]!.id));
  expect(buttonsFor(page, 'shuffle-seats')).toHaveLength(1);
  await look('players', host, party.say.evening.host.readmit);
  await play(0);
  await playAgain(party);
  await play(0);
  await look('result-3', host, party.say.table.result.playAgain);
  await host.command(channel, 'werewolf stop').reply();
  await host.waitFor(() => channel.messages.some(isPodium));
  await look('podium', users[17]!, party.say.evening.podium.thanks(3));
  const ask = (user: User) => user.command(channel, 'werewolf leaderboard', { period: 'month' }).reply();
  const { text } = await ask(host);
  // It is longest for someone who is not among the ten.
  await ask(users.find(({ id }) => !text.includes(id))!);
  await look('leaderboard', host, '👈');
  const title = phone.page.locator('article').last().getByText(party.say.commands.leaderboard.title);
  expect((await title.boundingBox())!.y).toBeGreaterThanOrEqual((await phone.page.locator('.chat').boundingBox())!.y);
});
