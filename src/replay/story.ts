import { gameWords } from '../i18n/game-words.js';
import { catalogueOf, type Language } from '../i18n/language.js';
import { cleanName, distinctNames } from '../lib/names.js';
import { at } from '../rules/places.js';
import type { GameRecord, PlayedGame } from '../rules/record.js';
import { tellGame } from '../telling/game.js';

/** By seat: a name that is safe to print, can be seen, and is no other seat's. */
export function namesOf(record: GameRecord, language: Language): string[] {
  const { unnamedPlayer } = gameWords(language);
  return distinctNames(record.seats.map((_, seat) => cleanName(record.names?.[seat] ?? '') || unnamedPlayer(seat)));
}

/** The game as plain text, in the order in which it happened. */
export function storyOf(played: PlayedGame, names: readonly string[], language: Language): string {
  const { roles } = gameWords(language);
  const { headings } = catalogueOf(language).telling;
  const told = tellGame(played, { language, seat: (seat) => at(names, seat), role: (role) => roles[role].name });
  const section = (heading: string, lines: readonly string[]): string => [heading, ...lines].join('\n  ');
  const steps = told.night.map((step, index) => `${index + 1}. ${step}`);
  return [
    section(headings.night, steps),
    section(headings.cards, [...told.cards, told.center]),
    section(headings.votes, [...told.votes, ...told.deaths]),
    `${told.headline}\n${told.winners}`,
  ].join('\n\n');
}
