import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openBox } from '../../src/cli/demo/build-deck.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { BOXES } from '../../src/rules/deck/boxes.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { launch } from './chromium.js';
import { lastMessage, phoneOf } from './phone.js';

/** A folder in which to keep a picture of every screen that is checked. */
const { KEEP_SCREENS } = process.env;

let browser: Browser;
let discord: Discord;
beforeAll(async () => void ([browser, discord] = await Promise.all([launch(), startDiscord()])));
afterAll(() => Promise.all([browser?.close(), discord?.stop()]));

test.each(LANGUAGES.flatMap((language) => (['epic', 'alien'] as const).map((deck) => [language, deck] as const)))(
  "in %s, a phone shows the %s deck for ten with all of the builder's controls",
  async (language, deck) => {
    const party = await new Party(discord, 10, { language }).gather({ deck });
    const phone = await phoneOf(browser, party);
    onTestFinished(() => phone.close());
    const builder = await party.openSetUp();
    for (const page of ['main', ...BOXES] as const) {
      if (page !== 'main') await openBox(party.host, builder, page);
      await phone.handTo(party.host);
      const { boxes, controls } = await lastMessage(phone.page);
      if (KEEP_SCREENS)
        await phone.page.screenshot({ path: join(KEEP_SCREENS, `builder-${language}-${deck}-${page}.png`) });
      expect(controls.length).toBeGreaterThan(4);
      expect([...boxes, ...controls].filter(({ onScreen }) => !onScreen)).toEqual([]);
    }
  },
);
