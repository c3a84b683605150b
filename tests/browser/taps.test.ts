import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { addComputers, run, textOnly } from '../game/scene.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { launch, send } from './chromium.js';
import { lastMessage, phoneOf } from './phone.js';

const { KEEP_SCREENS } = process.env;
const TEN = 'seer robber troublemaker werewolf werewolf minion mason mason drunk hunter  insomniac villager villager';
const CARDS = TEN.split(/ +/) as RoleId[];

let browser: Browser;
let discord: Discord;
beforeAll(async () => void ([browser, discord] = await Promise.all([launch(), startDiscord()])));
afterAll(() => Promise.all([browser?.close(), discord?.stop()]));

/** A thumb that counts its taps, and never scrolls: it can press only what is whole on the screen, in the last message. */
function thumbOn(page: Page) {
  let taps = 0;
  const last = page.getByRole('article').last();
  const isWhole = async (name: string) => {
    if (KEEP_SCREENS) await page.screenshot({ path: join(KEEP_SCREENS, `${name}.png`) });
    const { boxes, controls } = await lastMessage(page);
    expect(
      [...boxes, ...controls].filter(({ onScreen }) => !onScreen),
      name,
    ).toEqual([]);
  };
  return {
    isWhole,
    sees: (text: string | RegExp) => last.filter({ hasText: text }).waitFor(),
    /** Gives how many taps these took. A pair is a menu and its option. */
    async taps(...steps: (string | RegExp | [string, string | RegExp])[]) {
      const before = taps;
      for (const step of steps) {
        const [name, option] = [step].flat();
        const control = last.getByRole('button', { name });
        await control.waitFor();
        await isWhole(`tap-${++taps}`);
        await control.click();
        if (!option) continue;
        taps++;
        await page.getByRole('dialog').getByRole('option', { name: option }).click();
      }
      return taps - before;
    },
  };
}

async function phoneAt(party: Party) {
  const phone = await phoneOf(browser, party);
  onTestFinished(() => phone.close());
  return { ...phone, thumb: thumbOn(phone.page) };
}

test('at ten players a claim takes one pick, its details three taps more, and a token on another three', async () => {
  const party = await new Party(discord, 10).nightfall(CARDS, { 'at-once': true });
  const [ana, bia] = party.users;
  const { thumb, handTo, page } = await phoneAt(party);
  await handTo(ana!);
  expect(await thumb.taps('Duda')).toBe(1);
  await thumb.sees('Saved for your turn');
  await party.dawn();

  expect(await thumb.taps('My night')).toBe(1);
  await thumb.sees("You saw that Duda's card was a 🐺 Werewolf.");
  expect(await thumb.taps('To the board', ['I was dealt…', 'Seer'])).toBe(1 + 2);
  await party.waitForTable('**Ana** 🔮');
  expect(await thumb.taps('Details', 'Duda', /Werewolf/)).toBe(3);
  await thumb.sees(/Ana 🔮.Seer\s*“I saw that Duda's card was a 🐺.Werewolf\.”/);
  expect(await thumb.taps('Token', 'Bia', /Robber/)).toBe(3);
  await thumb.sees(/Bia 🏷️💰.Robber \(Ana\)/);

  await handTo(bia!);
  expect(await thumb.taps('Yes, Robber')).toBe(1);
  await thumb.sees(/Bia 💰.Robber/);
  await run(party, bia!, 'help');
  await send(page, '/werewolf panel');
  expect(await thumb.taps(/Vote now/)).toBe(1);
  await thumb.sees('Vote now (1/6)');

  await party.callVote(party.users.toSpliced(1, 1).slice(0, 5));
  expect(await thumb.taps(['Vote for…', 'Duda'])).toBe(2);
  await thumb.sees('Your vote is for Duda.');
});

test.for(LANGUAGES)(
  'in %s the lesson, nine talking computers, the ending and the rules each fit one screen',
  async (language) => {
    const party = await textOnly(new Party(discord, 1, { language })).gather();
    const { lobby, panel, table, commands } = party.say;
    await addComputers(party, 9);
    const { thumb, page } = await phoneAt(party);
    const look = async (what: string, text: string) => {
      await party.settled();
      await thumb.sees(text);
      await thumb.isWhole(`${language}-${what}`);
    };
    party.press(party.host, party.table, 'teach');
    await party.waitForTable(lobby.lesson);
    await party.deal([...fixedDeck('first-game', 10)!].reverse());
    await party.lookAtCards();
    for (const part of [1, 2, 3]) {
      await party.waitForPanel(party.host, party.table.text.split('\n')[1]!);
      await look(`lesson-${part}`, panel.lesson.title);
      await party.nextBeat();
    }
    await party.dawn();
    await look('hint', panel.lesson.hint);
    await thumb.taps(panel.pages.toBoard);
    for (let turn = 1; turn <= 30; turn++) {
      await party.timeRunsOut();
      if (turn % 6 === 0) await look(`day-${turn}`, table.day.title);
    }
    await party.callVote();
    await look('vote', table.vote.question);
    await party.pick(party.host, party.table, 'vote', 's1').reply();
    await party.timeRunsOut();
    await look('ending', table.result.votesAreIn);
    await party.result();
    await look('result', table.result.playAgain);
    await send(page, '/werewolf rules');
    await look('rules', commands.rules.title);
  },
);
