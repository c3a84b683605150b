import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import type { ComputerPlayers } from '../host/computer.js';
import { packageFile } from '../lib/package-files.js';
import { endpointOf } from './endpoint.js';
import type { Decisions } from './worker.js';

const MEMORY_LIMITS = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 64 };

export function startWorker(): Worker {
  // The parent's Node flags are not inherited: some of them stop a worker from starting.
  return new Worker(packageFile('dist', 'computer', 'worker.js'), { resourceLimits: MEMORY_LIMITS, execArgv: [] });
}

/** One life of the worker thread. Comlink alone would leave a call waiting for ever if the thread died. */
class Thread {
  alive = true;
  private readonly decisions: Remote<Decisions>;
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(readonly worker: Worker) {
    this.decisions = wrap<Decisions>(endpointOf(worker));
    worker.on('error', (error) => this.fail(error));
    worker.on('exit', (status) => this.fail(new Error(`The computer players' thread ended with status ${status}`)));
  }

  async ask<T>(decide: (decisions: Remote<Decisions>) => Promise<T>): Promise<T> {
    let abandon: (error: Error) => void = () => undefined;
    this.worker.ref();
    try {
      return await new Promise<T>((resolve, reject) => {
        this.waiting.add((abandon = reject));
        decide(this.decisions).then(resolve, reject);
      });
    } finally {
      this.waiting.delete(abandon);
      if (this.waiting.size === 0) this.worker.unref();
    }
  }

  private fail(error: Error): void {
    this.alive = false;
    for (const abandon of this.waiting) abandon(error);
  }
}

/** The thread starts with the first decision, and again if it has died. While idle it keeps no process alive. */
export function createComputerPlayers(start: () => Worker = startWorker): ComputerPlayers {
  let thread: Thread | undefined;
  let closed = false;

  async function ask<T>(decide: (decisions: Remote<Decisions>) => Promise<T>, mayRetry: boolean = true): Promise<T> {
    if (closed) throw new Error('The computer players are closed');
    const asked = (thread = thread?.alive ? thread : new Thread(start()));
    try {
      return await asked.ask(decide);
    } catch (error) {
      if (asked.alive || !mayRetry) throw error;
      return ask(decide, false);
    }
  }

  return {
    act: (knowledge, question, seed) => ask((decisions) => decisions.act(knowledge, question, seed)),
    speak: (knowledge, round, seed) => ask((decisions) => decisions.speak(knowledge, round, seed)),
    vote: (knowledge, seed) => ask((decisions) => decisions.vote(knowledge, seed)),
    async close(): Promise<void> {
      closed = true;
      await thread?.worker.terminate();
    },
  };
}
