import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import PQueue from 'p-queue';
import { packageFile } from '../lib/package-files.js';
import type { Artist } from './worker.js';

export interface StudioOptions {
  /** The longest that a request may wait for its turn, and then the longest that it may take. */
  readonly deadlineMs: number;
  /** How long the thread is kept with nothing to draw. */
  readonly idleMs: number;
  readonly workerFile: string;
}

const DEFAULTS: StudioOptions = {
  deadlineMs: 10_000,
  idleMs: 120_000,
  workerFile: packageFile('dist', 'picture', 'worker.js'),
};

/** A small heap is collected often, which also frees the native memory that its objects hold. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 };

interface Thread {
  readonly worker: Worker;
  readonly artist: Remote<Artist>;
}

/** Runs the artist in a thread of its own, one picture at a time, so that drawing never stalls the audio. */
export class Studio {
  private readonly options: StudioOptions;
  private readonly queue = new PQueue({ concurrency: 1 });
  private thread: Thread | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private failCurrent: ((reason: Error) => void) | undefined;
  private closed = false;

  constructor(options: Partial<StudioOptions>) {
    this.options = { ...DEFAULTS, ...options };
  }

  run<T>(job: (artist: Remote<Artist>) => Promise<T>, priority: number = 0): Promise<T> {
    const lastStart = performance.now() + this.options.deadlineMs;
    return this.queue.add(
      async () => {
        if (this.closed) throw new Error('The painter is closed');
        if (performance.now() > lastStart) throw new Error('The picture waited too long for its turn');
        return this.perform(job);
      },
      { priority },
    );
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.stop(new Error('The painter is closed'));
    clearTimeout(this.idleTimer);
  }

  private async perform<T>(job: (artist: Remote<Artist>) => Promise<T>): Promise<T> {
    const { deadlineMs, idleMs } = this.options;
    clearTimeout(this.idleTimer);
    const { artist } = (this.thread ??= this.start());
    const deadline = setTimeout(() => void this.stop(new Error(`The picture took over ${deadlineMs} ms`)), deadlineMs);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.failCurrent = reject;
        job(artist).then(resolve, reject);
      });
    } finally {
      clearTimeout(deadline);
      this.failCurrent = undefined;
      this.idleTimer = setTimeout(() => void this.stop(new Error('The painter was idle')), idleMs).unref();
    }
  }

  private start(): Thread {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(this.options.workerFile, {
      workerData: port2,
      transferList: [port2],
      execArgv: [],
      resourceLimits: HEAP_LIMITS,
    });
    const lost = (cause: unknown): void => {
      if (this.thread?.worker === worker) void this.stop(new Error('The drawing thread died', { cause }));
    };
    worker.on('error', lost).on('exit', lost);
    const artist = wrap<Artist>(port1);
    // Only a picture under way, through its deadline, keeps the process alive.
    worker.unref();
    port1.unref();
    return { worker, artist };
  }

  private async stop(reason: Error): Promise<void> {
    const worker = this.thread?.worker;
    this.thread = undefined;
    this.failCurrent?.(reason);
    await worker?.terminate();
  }
}
