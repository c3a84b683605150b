import type { Painter, Picture } from '../runner/painter.js';
import { DrawingQueue, type DrawingOptions } from './drawing-queue.js';
import { revealDataOf } from './reveal-data.js';
import type { Drawing } from './worker.js';

/** A deal waits for its cards, and they are quick to draw, so they go ahead of any reveal. */
const CARD_PRIORITY = 1;
const ODDS_PRIORITY = -1;

export function createPainter(options: Partial<DrawingOptions> = {}): Painter {
  const queue = new DrawingQueue(options);
  const cards = new Map<string, Promise<Picture>>();
  return {
    reveal: ({ played, names, language }) =>
      queue.add((worker) => worker.reveal(revealDataOf(played, names), language)).then(pictureOf),
    card(role, language) {
      const key = `${language} ${role}`;
      const known = cards.get(key);
      if (known) return known;
      const card = queue.add((worker) => worker.card(role, language), CARD_PRIORITY).then(pictureOf);
      cards.set(key, card);
      card.catch(() => cards.delete(key));
      return card;
    },
    odds: (request) => queue.add((worker) => worker.odds(request), ODDS_PRIORITY).then(pictureOf),
    close: () => queue.close(),
  };
}

/** A Buffer crosses threads as a bare byte array. */
function pictureOf({ png, alt }: Drawing): Picture {
  return { png: Buffer.from(png.buffer, png.byteOffset, png.byteLength), alt };
}
