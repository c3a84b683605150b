import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { catalogueOf, type Language } from '../../src/i18n/language.js';
import { spokenVariants, type Line } from '../../src/i18n/spoken.js';
import { cards } from '../rules/scene.js';
import { scratch, site, staticHost } from '../site/host.js';
import { launch } from './chromium.js';
import { FRAMES_A_SECOND, MICROPHONE, PROBES, rms } from './site-sound.js';

/** The page takes two taps closer than 0.4 s for one. */
export const BETWEEN_TAPS_MS = 450;

export interface PhoneOptions {
  language?: Language;
  /** What the page remembers from before, by key. */
  remembered?: object;
  hash?: string;
  folder?: string;
  width?: number;
  beforeLoad?: () => void;
}

/** Writes the site once for a file's tests. Each phone gets a host and a browser profile of its own. */
export function useSite() {
  const folder = scratch();
  let browser: Browser;
  beforeAll(async () => void ([browser] = await Promise.all([launch(), site(['--out', folder])])));
  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  return { folder, phone: (options: PhoneOptions = {}) => openPhone(browser, { folder, ...options }) };
}

async function openPhone(browser: Browser, options: PhoneOptions) {
  const { language = 'en', remembered = {}, hash = '', width = 390 } = options;
  const host = await staticHost(options.folder!, PROBES);
  const localStorage = Object.entries(remembered).map(([key, value]) => ({
    name: `locutor.${key}`,
    value: JSON.stringify(value),
  }));
  const context = await browser.newContext({
    viewport: { width, height: 720 },
    deviceScaleFactor: 1.5,
    isMobile: true,
    hasTouch: true,
    locale: language,
    storageState: { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] },
  });
  const [errors, elsewhere] = [[] as string[], [] as string[]];
  context.setDefaultTimeout(90_000);
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && host.isUp && errors.push(message.text()));
  context.on('request', (request) => request.url().startsWith(host.url) || elsewhere.push(request.url()));
  await context.addInitScript(MICROPHONE);
  if (options.beforeLoad) await context.addInitScript(options.beforeLoad);
  onTestFinished(async () => {
    await context.close();
    host.close();
    expect({ errors, elsewhere }).toEqual({ errors: [], elsewhere: [] });
  });
  const page = await context.newPage();
  await page.goto(host.url + hash);
  await page.getByRole('heading', { level: 1 }).waitFor();

  const { site: say, messages } = catalogueOf(language);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  async function tap(name: string | RegExp) {
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    await button(name).tap();
  }
  return {
    page,
    host,
    say,
    button,
    tap,
    buttons: { ...messages.realCards.buttons, ...messages.evening.pause, ...messages.table.day },
    card: (name: string) => button(new RegExp(`^${name}, \\d`)),
    title: () => page.getByRole('heading', { level: 1 }).textContent(),
    deck: () => page.locator('.dock .strip').getAttribute('aria-label'),
    heard: (): Promise<number[]> => page.evaluate('heard'),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    async start() {
      await tap(say.deck.layOut);
      await tap(messages.realCards.buttons.start);
    },
    async closeSheet() {
      await button(say.close).tap();
      await page.locator('dialog').waitFor({ state: 'detached' });
    },
    async keep(name: string) {
      if (process.env.KEEP_SCREENS)
        await page.screenshot({ path: join(process.env.KEEP_SCREENS, `site-${language}-${width}-${name}.png`) });
    },
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;

/** A finger that stays on the glass. */
export async function hold(page: Page, target: ReturnType<Page['locator']>) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
  });
  await page.getByRole('dialog').waitFor();
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** A headless tab is never hidden, so it is told that it is. */
export const hide = (page: Page, hidden = true) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Reloads the page as it would be by day, with this long left. */
export async function reloadByDay({ page }: Phone, dayLeftMs: number) {
  await page.evaluate((dayLeftMs) => {
    const game = JSON.stringify({ ...JSON.parse(sessionStorage['locutor.game']), stage: 'day', dayLeftMs });
    document.addEventListener('visibilitychange', () => (sessionStorage['locutor.game'] = game));
  }, dayLeftMs);
  await page.reload();
}

export const says = ({ page }: Phone, line: Line) =>
  page.getByText(new RegExp(spokenVariants('en', line).join('|'))).waitFor();
export const waitsForRole = ({ page }: Phone) => page.locator('.ring').waitFor();

/** The next second of sound, after what was already on its way. */
export async function nextSecond({ heard }: Phone) {
  const from = (await heard()).length + 1.5 * FRAMES_A_SECOND;
  await expect.poll(async () => (await heard()).length).toBeGreaterThan(from + FRAMES_A_SECOND);
  return rms((await heard()).slice(from, from + FRAMES_A_SECOND));
}

/** What a phone remembers, for a short night. */
export const QUICK = {
  cards: cards('werewolf werewolf minion seer villager villager'),
  source: 'custom',
  roleSeconds: 3,
  shortCalls: true,
  nudge: false,
};

/** Each seat is a name, a card, the name voted for, and any other fields by label. */
export async function enter({ page, say }: Phone, seats: [string, string, string, Record<string, string>?][]) {
  for (const [seat, [name]] of seats.entries()) await page.getByRole('textbox').nth(seat).fill(name);
  for (const [name, card, vote, more] of seats) {
    for (const [field, label] of Object.entries({ [say.judge.card]: card, [say.judge.vote]: vote, ...more }))
      await page.getByRole('group', { name, exact: true }).getByLabel(field, { exact: true }).selectOption({ label });
  }
}
