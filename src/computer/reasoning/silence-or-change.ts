import { changedStory } from '../../rules/day/board.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Seat } from '../../rules/places.js';

/** People also bluff, and tap the wrong card, so a changed story is far from proof. */
const CHANGED_STORY = 4;
/**
 * A claim that fits clears its teller, so all blame would fall on whoever has no claim on the board. But a person has
 * probably claimed aloud. This credit keeps computers from voting for them more often than chance would.
 */
const SILENT_PERSON = 0.7;

/** The factor by which a changed claim, or a person's having none, multiplies the odds that a seat hides something. */
export function silenceOrChangeOdds(board: Board, seat: Seat): number {
  if (changedStory(board, seat)) return CHANGED_STORY;
  return !board.claims[seat] && board.people?.includes(seat) ? SILENT_PERSON : 1;
}
