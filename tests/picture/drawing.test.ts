import { createHash } from 'node:crypto';
import { loadImage } from '@napi-rs/canvas';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { Brush } from '../../src/picture/brush.js';
import { WIDTH } from '../../src/picture/reveal/layout.js';
import { createPainter } from '../../src/picture/painter.js';
import { drawReveal } from '../../src/picture/reveal/reveal.js';
import { revealDataOf, withWords } from '../../src/picture/reveal/data.js';
import { replayRecord } from '../../src/replay/replay.js';
import type { GameRecord } from '../../src/rules/record/record.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { overlapping, textsDrawnBy } from './texts.js';
import { BUSIEST, EPIC, LIVELY, NAMES, NO_WINNER, ODD_NAMES, TOKENS, TWO_TEAMS } from './games.js';

const painter = createPainter();
const brush = new Brush();
afterAll(() => painter.close());

const digest = (png: Buffer) => createHash('sha256').update(png).digest('hex');

const textsOn = (record: GameRecord, names: readonly string[], language: Language) =>
  textsDrawnBy(brush, () => drawReveal(brush, withWords(revealDataOf(replayRecord(record), names), language)));

test('a reveal is a PNG with its alt text, and the same game gives the same bytes', async () => {
  const request = { played: replayRecord(LIVELY), names: NAMES, language: 'en' } as const;
  const first = await painter.reveal(request);
  const other = await painter.reveal({ ...request, played: replayRecord(BUSIEST), names: ODD_NAMES });
  const again = await painter.reveal(request);
  expect(await loadImage(first.png)).toMatchObject({ width: 864 });
  expect(first.alt).toContain('Bia: Robber, then Werewolf; voted for Ana; was shot.');
  expect(digest(again.png)).toBe(digest(first.png));
  expect(digest(other.png)).not.toBe(digest(first.png));
});

test('a player with no name is called by their seat', async () => {
  expect((await painter.reveal({ played: replayRecord(NO_WINNER), names: [], language: 'en' })).alt).toContain(
    'Player 3',
  );
});

test.each(LANGUAGES)('every role has a small card of its own in %s', async (language) => {
  // One at a time, since the painter turns away a picture that has waited long for its turn.
  const cards = [];
  for (const role of ROLE_IDS) cards.push(await painter.card(role, language));
  expect(new Set(cards.map(({ png }) => digest(png))).size).toBe(ROLE_IDS.length);
  cards.forEach(({ png, alt }, index) => {
    expect(png.length).toBeLessThan(30_000);
    expect(alt).toContain(gameWords(language).roles[ROLE_IDS[index]!].name);
  });
});

const GAMES = Object.entries({ NO_WINNER, TWO_TEAMS, TOKENS, BUSIEST, EPIC });
const TABLES = LANGUAGES.flatMap((language) => GAMES.map(([game, record]) => ({ game, record, language })));

test.each(TABLES)(
  '$game in $language: with the oddest names, no text is tiny, off the edge or over another',
  ({ record, language }) => {
    const texts = textsOn(record, ODD_NAMES, language).filter(({ text }) => !text.includes('CC BY'));
    expect(texts.length).toBeGreaterThan(record.seats.length * 5);
    expect(texts.filter(({ left, right, size }) => !(left >= 0 && right <= WIDTH && size >= 26))).toEqual([]);
    expect(overlapping(texts)).toEqual([]);
  },
);

test.each(LANGUAGES)('no role is cut short in %s, even on the busiest night', (language) => {
  const shortNames = NAMES.map((name) => name.slice(0, 2));
  const texts = [BUSIEST, EPIC].flatMap((record) => textsOn(record, shortNames, language));
  expect(texts.filter(({ text }) => text.includes('…'))).toEqual([]);
});

test('a name that is invisible, or that no font has, gives way to the seat number', () => {
  vi.spyOn(brush, 'canDraw').mockImplementation((character) => character < '\u4e00');
  onTestFinished(() => void vi.restoreAllMocks());
  const texts = textsOn(NO_WINNER, ['\u3164', '李小龍', 'Дмитрий'], 'en').map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['Player 1', 'Player 2', 'Дмитрий']));
});

test('a character that no font has is told from those that ours have', () => {
  expect(Array.from('aã ŁễЖΩश🤖🐺\u200d').filter((character) => !brush.canDraw(character))).toEqual([]);
  expect(brush.canDraw('\u{3fffd}')).toBe(false);
});
