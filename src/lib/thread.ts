import { MessageChannel, Worker, type MessagePort, type ResourceLimits } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import { LATE, within } from './deadline.js';
import type { ThreadStart } from './in-thread.js';

export interface ThreadOptions<Event> {
  /** Completes "The ... thread died". */
  readonly name: string;
  /** The compiled file that calls `serve` (in-thread.ts). */
  readonly file: string;
  readonly resourceLimits: ResourceLimits;
  /** What `threadData` gives the thread. Asked for at each start. */
  readonly data?: () => unknown;
  /** Hears what the thread `emit`s, in order with the answers to calls. */
  readonly onEvent?: (event: Event) => void;
  /** The thread ended unasked. The next call starts another. */
  readonly onDeath?: (error: ThreadEnded) => void;
  /** Stops the thread after this long with no call, to give its memory back. */
  readonly idleMs?: number;
  /** How long a stopped thread may take to end by itself. Terminating it inside a native call can abort the process. */
  readonly graceMs?: number;
}

/** The call got no answer, because its thread died, or was stopped or closed. */
export class ThreadEnded extends Error {}

/** The longest wait for a terminated thread, which may be stuck in a system call. */
const TERMINATION_MS = 400;

interface Running<Api> {
  readonly worker: Worker;
  readonly port: MessagePort;
  readonly remote: Remote<Api>;
  readonly exited: Promise<unknown>;
  /** Rejects each call under way. Comlink alone would leave them waiting for ever. */
  readonly calls: Set<(error: Error) => void>;
}

/** A worker thread. It starts with the first call, and again after it has ended. Only a call keeps the process alive. */
export class Thread<Api, Event = never> {
  private running: Running<Api> | undefined;
  private stopping: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly options: ThreadOptions<Event>) {}

  async call<T>(job: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.isClosed) throw this.ended('is closed');
    clearTimeout(this.idleTimer);
    const running = (this.running ??= this.start());
    let abandon: (error: Error) => void = () => undefined;
    running.worker.ref();
    try {
      return await new Promise<T>((resolve, reject) => {
        running.calls.add((abandon = reject));
        job(running.remote).then(resolve, reject);
      });
    } finally {
      running.calls.delete(abandon);
      if (running === this.running && running.calls.size === 0) this.rest(running.worker);
    }
  }

  /** Rejects the calls under way and ends the thread, within its grace and 400 ms more. The next call starts another. */
  async stop(reason: Error = this.ended('was stopped')): Promise<void> {
    const running = this.detach(reason);
    if (running) this.stopping = Promise.all([this.stopping, this.end(running)]).then(() => undefined);
    await this.stopping;
  }

  /** Stops the thread for good. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stop(this.ended('is closed'));
  }

  private start(): Running<Api> {
    const { file, resourceLimits, data, onEvent, onDeath } = this.options;
    const { port1: port, port2 } = new MessageChannel();
    const worker = new Worker(file, {
      workerData: { port: port2, data: data?.() } satisfies ThreadStart,
      transferList: [port2],
      // Some of the parent's Node flags stop a worker from starting.
      execArgv: [],
      resourceLimits,
    });
    const died = (cause: unknown): void => {
      if (this.running?.worker !== worker) return;
      const error = this.ended('died', cause);
      this.detach(error);
      onDeath?.(error);
    };
    worker.on('error', died).on('exit', (status) => died(new Error(`Exit status ${status}`)));
    const exited = new Promise((resolve) => worker.once('exit', resolve));
    port.on('message', (message: { event?: Event }) => {
      if (message.event !== undefined && this.running?.worker === worker) onEvent?.(message.event);
    });
    const remote = wrap<Api>(port);
    port.unref();
    return { worker, port, remote, exited, calls: new Set() };
  }

  private rest(worker: Worker): void {
    const { idleMs } = this.options;
    worker.unref();
    if (idleMs !== undefined) this.idleTimer = setTimeout(() => void this.stop(), idleMs).unref();
  }

  private detach(reason: Error): Running<Api> | undefined {
    const { running } = this;
    this.running = undefined;
    clearTimeout(this.idleTimer);
    // With its port closed, a thread that has no other work ends by itself.
    running?.port.close();
    running?.calls.forEach((abandon) => abandon(reason));
    return running;
  }

  private async end({ worker, exited }: Running<Api>): Promise<void> {
    const { graceMs } = this.options;
    if (graceMs === undefined || (await within(graceMs, exited)) === LATE) {
      await within(TERMINATION_MS, worker.terminate());
    }
  }

  private ended(how: string, cause?: unknown): ThreadEnded {
    return new ThreadEnded(`The ${this.options.name} thread ${how}`, { cause });
  }
}
