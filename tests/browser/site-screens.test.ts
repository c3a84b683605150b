import { expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import { cards } from '../rules/scene.js';
import { checkScreen } from './site-checks.js';
import { enter, hold, reloadByDay, useSite } from './site-phone.js';
import { filesOf, findClip } from './site-sound.js';

const { phone: openPhone } = useSite();

test('it says who died, who won and why, and asks for what is missing first', async () => {
  const phone = await openPhone({
    remembered: { cards: cards('doppelganger vampire cupid werewolf hunter curator villager') },
  });
  const { page, say } = phone;
  await phone.tap(say.judge.open);
  await enter(phone, [
    ['Ana', 'Doppelgänger', '<i>Bo</i>'],
    ['<i>Bo</i>', 'Cupid', 'Ana', { Mark: 'Mark of Love' }],
    ['Cy', 'Villager', 'Ana', { Mark: 'Mark of Love', Artifact: gameWords('en').artifacts.claw.name }],
    ['Di', 'Villager', 'Nobody'],
  ]);
  await phone.sees('More players have Villager than the deck has cards.');
  await page.getByRole('group', { name: 'Di' }).getByLabel('Card').selectOption({ label: 'Curator' });
  await phone.tap(say.judge.settle);
  await phone.sees('Still to fill in: Ana.');
  await page.getByLabel(say.judge.countsAs).selectOption({ label: 'Hunter' });
  await phone.tap(say.judge.settle);

  await phone.sees('The village wins: a werewolf died!');
  expect(await page.locator('.points li').allTextContents()).toEqual([
    expect.stringMatching(/^Ana .*2 votes/),
    expect.stringMatching(/^Ana \(Hunter\).*<i>Bo<\/i>/),
    expect.stringMatching(/Cy.*love/i),
    'Winners: Ana, <i>Bo</i>, and Di.',
  ]);
  await expect.poll(async () => findClip(await phone.heard(), filesOf('en', 'outcome.village'))).not.toBeNull();

  await phone.tap(say.judge.change);
  await page.getByLabel(say.judge.countsAs).selectOption({ label: say.judge.copiedNothing });
  await phone.tap(say.judge.settle);
  await expect.poll(phone.title).toBe('The werewolves win');
});

const SIZES = LANGUAGES.flatMap((language) => [390, 320].map((width) => [language, width] as const));

test.each(SIZES)(
  'in %s, every screen fits a phone %i px wide and passes the checks for a screen reader',
  async (language, width) => {
    const deck = cards('doppelganger count werewolf paranormal-investigator troublemaker curator');
    const phone = await openPhone({
      language,
      width,
      remembered: { cards: deck, decks: [deck], roleSeconds: 60, shortCalls: true },
    });
    const { page, say, buttons } = phone;
    const { roles } = gameWords(language);
    const check = (name: string) => checkScreen(phone, name);
    const focused = () => page.evaluate(() => document.activeElement!.tagName);

    await check('deck');
    await hold(page, phone.card(roles.doppelganger.name));
    await check('rules');
    await phone.closeSheet();
    for (const sheet of [say.shelf.title, say.share.title, say.settings.title, say.own.add]) {
      await phone.tap(sheet);
      await check(sheet);
      await phone.closeSheet();
    }
    await phone.tap(say.deck.layOut);
    await check('lay-out');
    expect(await focused()).toBe('H1');
    await phone.tap(buttons.start);
    await page.locator('.ring').waitFor();
    await check('night');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    await reloadByDay(phone, 300_000);
    await phone.sees(say.game.paused);
    await check('day');
    await phone.tap(buttons.resume);
    await phone.tap(buttons.voteNow);
    await check('count');
    await phone.sees(say.game.over);
    await check('over');
    expect(await focused()).toBe('H1');
    await phone.tap(say.judge.open);
    await enter(phone, [
      ['Maria Eduarda Albuquerque', roles.count.name, 'Bia'],
      ['Bia', roles['paranormal-investigator'].name, 'Caio', { [say.judge.countsAs]: roles.werewolf.name }],
      ['Caio', roles.troublemaker.name, 'Bia'],
    ]);
    await check('judge');
    await phone.tap(say.judge.settle);
    await check('result');
  },
);

test.runIf(process.env.RENEW_SCREENSHOTS)("takes the docs' screenshots of the narrator page", async () => {
  const phone = await openPhone({
    remembered: { cards: cards('werewolf werewolf seer robber troublemaker hunter tanner'), source: 'custom' },
  });
  const { page, say, buttons } = phone;
  const shoot = (name: string) => page.screenshot({ path: packageFile('docs', 'images', `page-${name}.png`) });
  await shoot('deck');
  await phone.start();
  await page.locator('.ring').waitFor();
  await phone.tap(buttons.skip);
  await expect.poll(phone.title).toBe('Seer');
  await page.locator('.ring').waitFor();
  await page.waitForTimeout(3000);
  await shoot('night');
  await reloadByDay(phone, 61_000);
  await phone.tap(buttons.resume);
  await phone.sees('Who is lying?');
  await page.waitForTimeout(2000);
  await shoot('day');
  await phone.tap(buttons.voteNow);
  await phone.tap(say.judge.open);
  await enter(phone, [
    ['Ana', 'Hunter', 'Bia'],
    ['Bia', 'Werewolf', 'Ana'],
    ['Caio', 'Seer', 'Ana'],
    ['Duda', 'Tanner', 'Caio'],
  ]);
  await phone.tap(say.judge.settle);
  await shoot('result');
});
