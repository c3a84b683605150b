import { expect, test } from 'vitest';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Draws } from '../../src/rules/draws/draw.js';
import { nightScript } from '../../src/site/browser/game/script.js';
import { drawNight } from '../../src/site/browser/game/told.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { cards } from '../rules/scene.js';
import { checkScreen } from './site-checks.js';
import { enter, QUICK, reloadByDay, useSite, type Phone } from './site-phone.js';
import { findLines, FRAMES_A_SECOND } from './site-sound.js';

const { phone: openPhone } = useSite();

/** Opens the page on a game with this luck, paused just before a call, and resumes it. */
async function resumeAt({ page, tap, buttons }: Phone, call: string, game: { cards; draws: Draws; announced }) {
  const script = nightScript(game.cards, game.draws, { ...DEFAULT_OPTIONS, ...QUICK });
  const position = script.findIndex((step) => step.call === call);
  const saved = JSON.stringify({ ...game, stage: 'night', position, beat: 'call', dayLeftMs: 60_000 });
  await page.evaluate((saved) => {
    document.addEventListener('visibilitychange', () => (sessionStorage['locutor.game'] = saved));
  }, saved);
  await page.reload();
  await tap(buttons.resume);
  await page.locator('.answers').waitFor();
}

const stored = ({ page }: Phone) => page.evaluate(() => JSON.parse(sessionStorage['locutor.game']));

test("with no network, the Oracle's tap is announced and leaves no trace, and the judge knows of the hunt", async () => {
  const deck = cards('oracle alien alien psychic exposer villager');
  const phone = await openPhone({ remembered: { ...QUICK, cards: deck, ambience: false } });
  const { page, say, buttons } = phone;
  await phone.sees(say.worksOffline);
  phone.host.isUp = false;
  const draws = {
    oracle: { do: 'number' },
    alien: { do: 'none' },
    psychic: { do: 'look', group: 'odd' },
    exposer: { do: 'expose', count: 3 },
  } as const;
  await resumeAt(phone, 'oracle', { cards: deck, draws, announced: { oracle: { answer: 'n7', number: 7 } } });
  await phone.button('9').tap();
  await phone.button('3').tap();
  expect(await page.getByRole('button', { pressed: true }).allTextContents()).toEqual(['3']);
  await page.locator('.answers').waitFor({ state: 'detached' });
  expect(await page.locator('[aria-pressed]').count()).toBe(0);
  await phone.sees(/hunt/i);
  const [lead, guess] = findLines(await phone.heard(), 'en', [
    'lead.guessed',
    'number.three',
    'lead.mine',
    'number.seven',
  ]);
  expect((guess!.start - lead!.end) / FRAMES_A_SECOND).toBeLessThan(0.1);

  await reloadByDay(phone, 60_000);
  await phone.sees(say.game.paused);
  expect(await page.locator('.told li').allTextContents()).toEqual([
    expect.stringContaining('The Oracle guessed 3, but the number was 7.'),
    expect.stringMatching(/^Aliens: /),
    expect.stringMatching(/^Psychic: .* odd /),
    expect.stringMatching(/^Exposer: /),
  ]);
  await phone.tap(buttons.resume);
  await phone.tap(buttons.voteNow);
  await phone.tap(say.judge.open);
  await enter(phone, [
    ['Ana', 'Oracle', 'Bo'],
    ['Bo', 'Alien', 'Ana'],
    ['Cy', 'Villager', 'Ana'],
  ]);
  await phone.tap(say.judge.settle);
  await phone.sees('Winners: Bo and Cy.');

  const before = await stored(phone);
  await phone.tap(buttons.again);
  expect((await stored(phone)).draws).not.toEqual(before.draws);
});

test('with no game behind it, the judge asks what the night told, and who has the snatched card', async () => {
  const phone = await openPhone({
    remembered: { cards: cards('oracle body-snatcher nostradamus blob seer villager villager') },
  });
  const { page, say } = phone;
  await phone.tap(say.judge.open);
  await enter(phone, [
    ['Ana', 'Oracle', 'Di'],
    ['Bo', 'Seer', 'Cy'],
    ['Cy', 'Nostradamus', 'Ana'],
    ['Di', 'Blob', 'Bo'],
  ]);
  await phone.tap(say.judge.settle);
  await phone.sees(say.judge.unanswered);
  await page.getByLabel(say.judge.oracle).selectOption({ label: say.judge.joined('Alien') });
  await page.getByLabel(say.judge.prophecy).selectOption({ label: 'Aliens' });
  await page.getByLabel(say.judge.blob).selectOption({ label: 'Blob: absorbs the next seat.' });
  await page.getByRole('group', { name: say.judge.snatched }).getByRole('button', { name: 'Bo', exact: true }).tap();
  await page.getByRole('group', { name: say.judge.doubled }).getByText('Ana').tap();
  await checkScreen(phone, 'alien-judge');
  await phone.tap(say.judge.settle);
  await phone.sees('Winners: Ana, Bo, and Cy.');
  await checkScreen(phone, 'alien-result');
});

test.each([
  ['en', 'oracle', 12],
  ['pt-BR', 'nostradamus', 15],
  ['es', 'nostradamus', 15],
] as const)('in %s, the %s has %i buttons with no scrolling, and a pause hides them', async (language, call, count) => {
  const deck = cards(
    'oracle alien synthetic-alien body-snatcher paranormal-investigator apprentice-assassin troublemaker doppelganger nostradamus psychic rascal exposer empath blob mortician',
  );
  const phone = await openPhone({ language, remembered: { ...QUICK, cards: deck, roleSeconds: 60 } });
  const { page } = phone;
  const { draws, announced } = drawNight(deck, seededRandom(1));
  await resumeAt(phone, call, { cards: deck, draws: { ...draws, oracle: { do: 'peek' } }, announced });
  const answers = page.locator('[aria-pressed]');
  await answers.last().tap();
  await checkScreen(phone, `alien-${call}`);
  expect([await answers.count(), await page.evaluate(() => document.documentElement.scrollHeight)]).toEqual([
    count,
    720,
  ]);
  await phone.tap(phone.buttons.pause);
  expect(await answers.count()).toBe(0);
});
