import type { Remote } from 'comlink';
import { FairQueue } from '../lib/fair-queue.js';
import { packageFile } from '../lib/package-files.js';
import { Thread, type ThreadLog } from '../lib/thread.js';
import type { Painter, Picture } from '../runner/ports/painter.js';
import { revealDataOf } from './reveal/data.js';
import type { Drawing, PictureWorker } from './worker.js';

export interface PainterOptions {
  readonly log?: ThreadLog;
  /** The longest that a request may wait for its turn, and then the longest that it may take. */
  readonly deadlineMs?: number;
  /** How long the thread is kept with nothing to draw. */
  readonly idleMs?: number;
  readonly workerFile?: string;
}

/** A deal waits for its cards, and they are quick to draw, so they go ahead of any reveal. */
const PRIORITY = { card: 2, reveal: 1, odds: 0 } as const;
/** A card is drawn once for all servers, and the coach asks for one picture at a time. */
const NO_SERVER = '';
/** A small heap is collected often, which also frees the native memory that its objects hold. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 };

/** Draws one picture at a time, in a thread of its own, so that drawing never stalls a game. */
export function createPainter({
  deadlineMs = 10_000,
  idleMs = 120_000,
  workerFile: file = packageFile('dist', 'picture', 'worker.js'),
  log,
}: PainterOptions = {}): Painter {
  const resourceLimits = HEAP_LIMITS;
  const thread = new Thread<PictureWorker>({ name: 'drawing', file, resourceLimits, deadlineMs, idleMs, log });
  const queue = new FairQueue();
  const cards = new Map<string, Promise<Picture>>();

  function draw(
    kind: keyof typeof PRIORITY,
    job: (worker: Remote<PictureWorker>) => Promise<Drawing>,
    guildId: string = NO_SERVER,
  ): Promise<Picture> {
    const lastStart = performance.now() + deadlineMs;
    const inTurn = async (): Promise<Picture> => {
      if (performance.now() > lastStart) throw new Error('The picture waited too long for its turn');
      return pictureOf(await thread.call(job));
    };
    return queue.add(guildId, inTurn, { priority: PRIORITY[kind] });
  }

  return {
    reveal: ({ played, names, language, guildId }) =>
      draw('reveal', (worker) => worker.reveal(revealDataOf(played, names), language), guildId),
    card(role, language) {
      const key = `${language} ${role}`;
      const known = cards.get(key);
      if (known) return known;
      const card = draw('card', (worker) => worker.card(role, language));
      cards.set(key, card);
      card.catch(() => cards.delete(key));
      return card;
    },
    odds: (request) => draw('odds', (worker) => worker.odds(request)),
    close: () => thread.close(),
  };
}

/** A Buffer crosses threads as a bare byte array. */
function pictureOf({ png, alt }: Drawing): Picture {
  return { png: Buffer.from(png.buffer, png.byteOffset, png.byteLength), alt };
}
