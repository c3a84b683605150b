import { Background } from '../lib/background.js';
import { packageFile } from '../lib/package-files.js';
import type { Painter, Picture, RevealRequest } from '../runner/ports/painter.js';
import { revealDataOf } from './reveal/data.js';
import type * as worker from './worker.js';

/** Draws in the background, so that drawing never stalls a game. */
export function createPainter(
  background: Background = new Background(),
  workerFile: string = packageFile('dist', 'picture', 'worker.js'),
): Painter {
  const draw = background.module<typeof worker>(workerFile);
  const cards = new Map<string, Promise<Picture>>();
  const drawEnding = async (
    picture: 'reveal' | 'result',
    { played, names, language, guildId }: RevealRequest,
  ): Promise<Picture> =>
    pictureOf(await draw({ kind: 'reveal', guildId }, picture, revealDataOf(played, names), language));

  return {
    reveal: (request) => drawEnding('reveal', request),
    result: (request) => drawEnding('result', request),
    card(role, language) {
      const key = `${language} ${role}`;
      const known = cards.get(key);
      if (known) return known;
      const card = draw({ kind: 'card' }, 'card', role, language).then(pictureOf);
      cards.set(key, card);
      card.catch(() => cards.delete(key));
      return card;
    },
    odds: (request) => draw({ kind: 'coach' }, 'odds', request).then(pictureOf),
    close: () => background.close(),
  };
}

/** A Buffer crosses threads as a bare byte array. */
function pictureOf({ png, alt }: worker.Drawing): Picture {
  return { png: Buffer.from(png.buffer, png.byteOffset, png.byteLength), alt };
}
