import { Worker } from 'node:worker_threads';
import { packageFile } from '../../lib/package-files.js';
import { Timeout } from '../timeout.js';
import type { MixSetup } from './mix-worker.js';
import { asClip, type Clip } from './opus.js';

/** Soon every line in use is mixed, and the thread's memory can be given back. */
const IDLE_MS = 30_000;

interface Order {
  readonly line: Clip;
  readonly fill: (mix: Clip | null) => void;
}

/** Mixes each line over the ambience once, in a worker thread, and keeps the packets for every game. */
export class Mixer {
  /** Null until the worker has made them, which it does before any mix. See mixing.ts. */
  bridges: Clip | null = null;

  private worker: Worker | null = null;
  private dismissed = Promise.resolve();
  private isClosed = false;
  private readonly promised = new WeakMap<Clip, Promise<Clip | null>>();
  private readonly mixes = new WeakMap<Clip, Clip>();
  /** The worker has the first, once the bridges are made. */
  private readonly orders: Order[] = [];
  private readonly idle = new Timeout(() => void this.dismissWorker());

  constructor(
    private readonly setup: Omit<MixSetup, 'needsBridges'>,
    private readonly onUnavailable: (error: unknown) => void,
    private readonly idleMs: number = IDLE_MS,
  ) {
    this.startWorker();
  }

  /** The line's mix, if it is made. */
  ready(line: Clip): Clip | undefined {
    return this.mixes.get(line);
  }

  /** Resolves to null if the line cannot be mixed. */
  mix(line: Clip): Promise<Clip | null> {
    let promise = this.promised.get(line);
    if (!promise) {
      promise = new Promise((fill) => {
        if (this.isClosed) return fill(null);
        if (this.orders.push({ line, fill }) === 1 && this.bridges) this.sendNext();
      });
      this.promised.set(line, promise);
    }
    return promise;
  }

  /** Puts the line ahead of all that wait. */
  hurry(line: Clip): void {
    void this.mix(line);
    const place = this.orders.findIndex((order) => order.line === line);
    if (place > 1) this.orders.splice(1, 0, ...this.orders.splice(place, 1));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.idle.stop();
    for (const { fill } of this.orders.splice(0)) fill(null);
    await this.dismissWorker();
  }

  private startWorker(): Worker {
    const worker = new Worker(packageFile('dist', 'voice', 'playback', 'mix-worker.js'), {
      workerData: { ...this.setup, needsBridges: !this.bridges } satisfies MixSetup,
      execArgv: [],
      // Frequent small collections give back the decoded sound, which lies outside the heap.
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    worker.on('message', (packets: Uint8Array[] | null) => this.receive(packets && asClip(packets)));
    worker.once('error', (error) => {
      this.onUnavailable(error);
      void this.close();
    });
    return (this.worker = worker);
  }

  /** Stopping a thread in the middle of a native call can abort the process, so it is asked to finish. */
  private dismissWorker(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    if (worker) {
      this.dismissed = new Promise((resolve) => worker.once('exit', () => resolve()));
      worker.postMessage(null);
    }
    return this.dismissed;
  }

  private receive(packets: Clip | null): void {
    if (this.bridges) {
      const order = this.orders.shift();
      if (order && packets) this.mixes.set(order.line, packets);
      order?.fill(packets);
    } else {
      this.bridges = packets;
    }
    this.sendNext();
  }

  private sendNext(): void {
    if (this.isClosed) return;
    const [next] = this.orders;
    this.idle.runWhile(!next, this.idleMs);
    if (next) (this.worker ?? this.startWorker()).postMessage(next.line);
  }
}
