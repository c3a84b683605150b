import type { Line } from '../i18n/spoken.js';
import { rolesIn, type Deck } from '../rules/deck/deck.js';

/** What the Locutor explains before a first game, a screenful at a time. Only First game's cards have a line. */
export function lessonFor(deck: Deck): Line[][] {
  const cards = rolesIn(deck).map((role) => `teach.${role}` as Line);
  return [['teach.goal', 'teach.win'], ['teach.swaps', 'teach.talk'], cards];
}

export const isLessonLine = (line: Line): boolean => line.startsWith('teach.');
