import { expect, test } from 'vitest';
import { draftDeckSection } from '../../src/discord/views/deck.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { deckWarnings } from '../../src/i18n/deck-warnings.js';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

const warningsFor = (deck: string, language: Language = 'en') =>
  deckWarnings(cards(deck), language, (role) => gameWords(language).roles[role].name);

test('a deck from the box gets no warning, and nor does one with no cards yet', () => {
  expect(warningsFor('werewolf werewolf mason mason robber insomniac villager villager villager')).toEqual([]);
  expect(warningsFor('alien alien cow leader psychic oracle')).toEqual([]);
  expect(deckWarnings([], 'en', String)).toEqual([]);
});

test.each([
  ['werewolf werewolf werewolf seer seer robber', 'More copies than the box has: Werewolf ×3 and Seer ×2.'],
  ['werewolf mason mason mason seer robber', 'More copies than the box has: Mason ×3.'],
  ['werewolf mason seer robber villager villager', 'There is only one Mason card, and they usually come as a pair.'],
  ['seer robber tanner villager villager villager', 'This deck has no werewolf, vampire or alien.'],
  ['werewolf cow leader seer villager villager', 'The night powers of the Cow and Leader do nothing in this deck.'],
  ['werewolf seer insomniac villager villager villager', 'The night power of the Insomniac does nothing in this deck.'],
])('%s', (deck, warning) => {
  expect(warningsFor(deck)).toEqual([warning]);
});

test.each(LANGUAGES)('each kind of warning is one plain sentence in %s', (language) => {
  const warnings = warningsFor('minion mason seer seer insomniac hunter hunter', language);
  expect(warnings).toEqual(Array(4).fill(expect.stringMatching(/^\p{Lu}[^*_`\n.]+\.$/u)));
});

test.each([
  ['synthetic-alien seer robber', 'or an alien. The Synthetic Alien does not count as one.'],
  ['alien vampire seer', 'The village needs a vampire and an alien dead.'],
  ['alien vampire werewolf', 'three sides are in play, out of werewolves, vampires, aliens and the village.'],
])('the lobby says of %s and three Villagers: %s', (deck, sentence) => {
  const { view } = new TableScene(cards(`${deck} villager villager villager`));
  expect(draftDeckSection(view, wordingFor(view)).lines.join('\n')).toContain(sentence);
});
