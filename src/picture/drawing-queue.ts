import type { Remote } from 'comlink';
import PQueue from 'p-queue';
import { LATE, within } from '../lib/deadline.js';
import { packageFile } from '../lib/package-files.js';
import { Thread } from '../lib/thread.js';
import type { PictureWorker } from './worker.js';

export interface DrawingOptions {
  /** The longest that a request may wait for its turn, and then the longest that it may take. */
  readonly deadlineMs: number;
  /** How long the thread is kept with nothing to draw. */
  readonly idleMs: number;
  readonly workerFile: string;
}

/** A small heap is collected often, which also frees the native memory that its objects hold. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 };

/** Draws one picture at a time, in a thread of its own, so that drawing never stalls a game. */
export class DrawingQueue {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly deadlineMs: number;
  private readonly thread: Thread<PictureWorker>;

  constructor({
    deadlineMs = 10_000,
    idleMs = 120_000,
    workerFile = packageFile('dist', 'picture', 'worker.js'),
  }: Partial<DrawingOptions>) {
    this.deadlineMs = deadlineMs;
    this.thread = new Thread({ name: 'drawing', file: workerFile, resourceLimits: HEAP_LIMITS, idleMs });
  }

  add<T>(job: (worker: Remote<PictureWorker>) => Promise<T>, priority: number = 0): Promise<T> {
    const lastStart = performance.now() + this.deadlineMs;
    return this.queue.add(
      async () => {
        if (performance.now() > lastStart) throw new Error('The picture waited too long for its turn');
        const drawing = await within(this.deadlineMs, this.thread.call(job));
        if (drawing !== LATE) return drawing;
        void this.thread.stop();
        throw new Error(`The picture took over ${this.deadlineMs} ms`);
      },
      { priority },
    );
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}
