import type { Browser, Page } from 'playwright-core';
import type { User } from '../../src/sandbox/index.js';
import { servePage } from '../../src/sandbox/page/server.js';
import type { Party } from '../support/party.js';

/** A small phone, less the bars of its system. */
const SCREEN = { width: 390, height: 720 };

/** One tab on a party's channel, which can be handed from player to player. */
export async function phoneOf(browser: Browser, party: Party, viewport = SCREEN, deviceScaleFactor = 1) {
  const served = await servePage(party.discord.sandbox, { guild: party.guild, user: party.host, hint: () => '' });
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  page.setDefaultTimeout(60_000);
  await page.clock.setFixedTime(party.discord.clock.now());
  await page.goto(served.url);
  return {
    page,
    /** Changing hands brings a fresh screen, so what is shown next is not older than the game. */
    handTo: async (user: User) => {
      await party.settled();
      for (const holder of [party.users.find((each) => each !== user)!, user]) {
        await page.locator('.me select').selectOption(holder.id);
        await page.locator('.me .avatar', { hasText: holder.name[0] }).waitFor();
      }
    },
    async close() {
      await page.close();
      served.close();
    },
  };
}

/** The last message of the chat: its controls, and which of its parts are wholly on screen. */
export function lastMessage(page: Page) {
  return page.evaluate(() => {
    const chat = document.querySelector('.chat')!.getBoundingClientRect();
    const message = [...document.querySelectorAll<HTMLElement>('article')].at(-1)!;
    const partsOf = (selector: string) =>
      [...message.querySelectorAll<HTMLElement>(selector)].map((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const onScreen = top >= chat.top && bottom <= chat.bottom && left >= chat.left && right <= chat.right;
        return { text: part.innerText, onScreen, top, bottom, left, right };
      });
    return { boxes: partsOf('.embed'), pictures: partsOf('.picture img'), controls: partsOf('.button, .menu') };
  });
}
