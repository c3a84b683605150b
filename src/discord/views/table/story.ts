import type { Night } from '../../../rules/night/night.js';
import type { PlayedGame } from '../../../rules/record/record.js';
import { tellCardsAndNight, tellGame, type ToldNight } from '../../../telling/game.js';
import { longSection, type Article, type Section } from '../screen.js';
import { lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

/** The picture draws a move's number in a diamond. */
const moveSign = (index: number): string => `**◆${index + 1}**`;

/** A finished game in words. `lead` stands under the headline. */
export function storyArticle(played: PlayedGame, words: Wording, lead?: string): Article & { sections: Section[] } {
  const { result } = words.say.table;
  const told = tellGame(played, words, moveSign);
  return {
    colour: 'result',
    title: told.headline,
    body: paragraphs(lead, lines(`🏆 ${told.winners}`, `⚰️ ${told.deaths.join(' ')}`)),
    sections: [
      longSection(result.twists, bulleted(told.twists)),
      longSection(result.votes, told.votes),
      ...toldNightSections(told, words),
    ],
  };
}

/** The cards and the night of a game that has no result. */
export const nightSections = (night: Night, words: Wording): Section[] =>
  toldNightSections(tellCardsAndNight(night, words, moveSign), words);

function toldNightSections({ cards, center, night }: ToldNight, { say }: Wording): Section[] {
  const { result } = say.table;
  return [longSection(result.cards, [...cards, ...center.split(' · ')]), longSection(result.night, bulleted(night))];
}

const bulleted = (sentences: readonly string[]): string[] => sentences.map((sentence) => `• ${sentence}`);
