import { gameWords } from '../i18n/game-words.js';
import { catalogueOf, type Language } from '../i18n/language.js';
import type { Naming } from '../i18n/naming.js';
import { cleanName } from '../lib/clean-name.js';
import { distinctNames } from '../lib/names.js';
import { tellsNothing, type Coaching } from '../rules/day/coaching.js';
import type { Board } from '../rules/day/knowledge.js';
import type { Night } from '../rules/night/night.js';
import { at } from '../rules/places.js';
import type { GameRecord, PlayedGame } from '../rules/record/record.js';
import { percentOf, tellCoaching, tellSilence } from '../telling/coaching.js';
import { tellGame } from '../telling/game.js';

/** By seat: a name that is safe to print, can be seen, and is no other seat's. */
export function namesOf(record: GameRecord, language: Language): string[] {
  const { unnamedPlayer } = gameWords(language);
  return distinctNames(record.seats.map((_, seat) => cleanName(record.names?.[seat] ?? '') || unnamedPlayer(seat)));
}

/** The game as plain text, in the order in which it happened. */
export function storyOf(played: PlayedGame, names: readonly string[], language: Language): string {
  const { headings } = catalogueOf(language).telling;
  const told = tellGame(played, plainNaming(names, language));
  const steps = told.night.map((step, index) => `${index + 1}. ${step}`);
  return [
    section(headings.night, steps),
    section(headings.cards, [...told.cards, told.center]),
    section(headings.votes, [...told.votes, ...told.deaths, ...told.twists]),
    `${told.headline}\n${told.winners}`,
  ].join('\n\n');
}

export function coachingStory(
  coaching: Coaching,
  night: Night,
  board: Board,
  names: readonly string[],
  language: Language,
): string {
  const words = catalogueOf(language).coach;
  const naming = plainNaming(names, language);
  const { lead, sections } = tellCoaching(coaching, night, board, naming);
  const odds = coaching.enemyOdds.map((each, seat) => `${naming.seat(seat)}: ${percentOf(each)}%`);
  const chart = section(words.chart.heading, [...odds, `${words.chart.peace}: ${percentOf(coaching.peaceOdds)}%`]);
  const votes = coaching.advice.map(
    ({ seat, target, kind }) =>
      `${naming.seat(seat)} → ${kind === 'cannot-tell' ? words.advice.anyone : naming.seat(target)}`,
  );
  return [
    section(words.title, [lead]),
    ...(tellsNothing(coaching.outlook) ? [] : [chart]),
    ...sections.filter(({ lines }) => lines.length > 0).map(({ heading, lines }) => section(heading, lines)),
    section(words.advice.everyone, votes),
  ].join('\n\n');
}

export const silentCoachStory = (language: Language): string =>
  section(catalogueOf(language).coach.title, [tellSilence(language)]);

const section = (heading: string, lines: readonly string[]): string => [heading, ...lines].join('\n  ');

function plainNaming(names: readonly string[], language: Language): Naming {
  return { language, seat: (seat) => at(names, seat), role: (role) => gameWords(language).roles[role].name };
}
