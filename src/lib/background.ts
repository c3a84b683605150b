import type { BackgroundWorker } from './background-worker.js';
import { FairQueue } from './fair-queue.js';
import { packageFile } from './package-files.js';
import { Thread, type ThreadLog } from './thread.js';

export interface BackgroundOptions {
  readonly log?: ThreadLog;
  /** The longest that a job may wait for its turn, and then the longest that it may take. */
  readonly deadlineMs?: number;
  /** How long the thread is kept with nothing to do. */
  readonly idleMs?: number;
}

/** A decision and a card take milliseconds, and a game waits for them. No running game needs the coach. */
const PRIORITY = { decision: 3, card: 2, reveal: 1, coach: 0 } as const;

/** Longer than a game: on a new thread, a computer's lie could take longer to think of than the truth. */
const IDLE_MS = 30 * 60_000;

export interface Job {
  readonly kind: keyof typeof PRIORITY;
  /** Servers take turns. */
  readonly guildId?: string | undefined;
}

type Functions = Record<string, (...args: never[]) => unknown>;

/** Calls one of a module's functions in the background. */
export type Run<Module extends Functions> = <Name extends keyof Module & string>(
  job: Job,
  name: Name,
  ...args: Parameters<Module[Name]>
) => Promise<ReturnType<Module[Name]>>;

/** The thread for work that would hold up clicks, one job at a time: computer players, pictures and the coach. */
export class Background {
  private readonly thread: Thread<BackgroundWorker>;
  private readonly queue = new FairQueue();
  private readonly deadlineMs: number;

  constructor({ log, deadlineMs = 10_000, idleMs = IDLE_MS }: BackgroundOptions = {}) {
    this.deadlineMs = deadlineMs;
    this.thread = new Thread({
      name: 'background',
      file: packageFile('dist', 'lib', 'background-worker.js'),
      // A small heap is collected often, which also frees the native memory that its objects hold.
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 128 },
      deadlineMs,
      idleMs,
      log,
    });
  }

  /** The compiled file is loaded at its first job, so one that cannot load fails only its own jobs. */
  module<Module extends Functions>(file: string): Run<Module> {
    const run = ({ kind, guildId = '' }: Job, name: string, ...args: unknown[]): Promise<unknown> => {
      const lastStart = performance.now() + this.deadlineMs;
      const inTurn = (): Promise<unknown> => {
        if (performance.now() > lastStart) throw new Error('The job waited too long for its turn');
        return this.thread.call((worker) => worker.run(file, name, args));
      };
      return this.queue.add(guildId, inTurn, { priority: PRIORITY[kind] });
    };
    return run as Run<Module>;
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}
