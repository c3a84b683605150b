import { changedStory } from '../rules/board.js';
import type { Board } from '../rules/knowledge.js';
import type { Seat } from '../rules/places.js';

/** People also bluff, and tap the wrong card, so a changed story is far from proof. */
const CHANGED_STORY = 4;
/**
 * A story that fits clears its teller, which alone would leave all the blame to whoever has none on the board. But a
 * person has most likely told theirs aloud, so they get enough credit to be voted for no more than by chance.
 */
const SILENT_PERSON = 0.7;

/** What a seat's conduct, apart from the story that it tells now, does to the odds that it has something to hide. */
export function conductOdds(board: Board, seat: Seat): number {
  if (changedStory(board, seat)) return CHANGED_STORY;
  return !board.claims[seat] && board.people?.includes(seat) ? SILENT_PERSON : 1;
}
