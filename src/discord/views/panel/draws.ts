import type { PublicView } from '../../../table/views/public-view.js';
import { backButton, pageId } from './pages.js';
import { blockHeight, roomBeside } from '../room.js';
import { button, type Screen } from '../screen.js';
import { drawsBody, drawsLines } from '../table/draws.js';
import type { Wording } from '../wording.js';

/** As many of the night's draws as a phone shows above the clock. `first` is the line to begin with. */
export function drawsPage(view: PublicView, first: string | undefined, words: Wording): Screen {
  const lines = drawsLines(view, words);
  const from = lines[Number(first)] ? Number(first) : 0;
  const upTo = (end: number): Screen => {
    const more = end < lines.length && button(pageId(view, 'draws', String(end)), words.say.panel.pages.more);
    return { ...drawsBody(view, words, lines.slice(from, end)), rows: [[backButton(view, words), more]] };
  };
  let end = lines.length;
  while (end > from + 1 && roomBeside(upTo(end)) < blockHeight(2)) end--;
  return upTo(end);
}
