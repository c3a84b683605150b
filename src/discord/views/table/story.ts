import type { Night } from '../../../rules/night/night.js';
import type { GameRecord, PlayedGame } from '../../../rules/record/record.js';
import { tellCardsAndNight, tellGame, type ToldNight } from '../../../telling/game.js';
import { controlId } from '../../controls.js';
import { liarSections } from './liars.js';
import { inPages } from '../paging.js';
import { button, section, type Button, type Screen, type Section } from '../screen.js';
import { lines } from '../text.js';
import type { Wording } from '../wording.js';

export const STORY = 'story';

export const storyButton = (gameId: string, { say }: Wording): Button =>
  button(controlId(gameId, STORY), say.table.result.story);

/** The picture draws a move's number in a diamond. */
const moveSign = (index: number): string => `**◆${index + 1}**`;

/** A finished game in words, on as few messages as hold it. `text` stands above the first. */
export function storyPages(
  id: string,
  record: GameRecord,
  played: PlayedGame,
  words: Wording,
  text?: string,
): Screen[] {
  const { result } = words.say.table;
  const told = tellGame(played, words, moveSign);
  const sections = [
    section(result.twists, bulleted(told.twists)),
    section(result.votes, told.votes),
    ...toldNightSections(told, words),
    ...liarSections(record, played, words),
  ];
  const body = lines(`🏆 ${told.winners}`, `⚰️ ${told.deaths.join(' ')}`);
  return inPages(sections, (page, hasNext) => ({
    colour: 'result',
    title: told.headline,
    ...(page === 0 && { text, body }),
    rows: [[hasNext && button(controlId(id, STORY, page + 1), result.more)]],
  }));
}

/** The cards and the night of a game that has no result. */
export const nightSections = (night: Night, words: Wording): Section[] =>
  toldNightSections(tellCardsAndNight(night, words, moveSign), words);

function toldNightSections({ cards, center, night }: ToldNight, { say }: Wording): Section[] {
  const { result } = say.table;
  return [section(result.cards, [...cards, ...center.split(' · ')]), section(result.night, bulleted(night))];
}

export const bulleted = (sentences: readonly string[]): string[] => sentences.map((sentence) => `• ${sentence}`);
