import PQueue from 'p-queue';

export interface Place {
  /** The highest goes first, whatever its server. */
  readonly priority?: number;
  /** A name to `promote` the job by. */
  readonly id?: string | undefined;
}

interface Job {
  priority: number;
  readonly id: string | undefined;
  readonly run: () => Promise<void>;
}

const byPriority = (a: Job, b: Job): number => b.priority - a.priority;

/** Among jobs of one priority, servers take turns: however many one server adds, another waits for one of them. */
export class FairQueue {
  /** Hands out the turns. Which job gets one is settled only when it comes. */
  private readonly turns: PQueue;
  /** Each server's waiting jobs, most urgent first. The server that has waited longest comes first. */
  private readonly waiting = new Map<string, Job[]>();

  constructor({ concurrency } = { concurrency: 1 }) {
    this.turns = new PQueue({ concurrency });
  }

  /** How many jobs wait. */
  get size(): number {
    return this.turns.size;
  }

  hasWaiting(guildId: string): boolean {
    return this.waiting.has(guildId);
  }

  add<T>(guildId: string, work: () => Promise<T> | T, { priority = 0, id }: Place = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const start = async (): Promise<T> => work();
      const job = { priority, id, run: () => start().then(resolve, reject) };
      this.waiting.set(guildId, [...(this.waiting.get(guildId) ?? []), job].sort(byPriority));
      void this.turns.add(async () => this.takeNext()?.run());
    });
  }

  /** Does nothing if the job has started. */
  promote(id: string, priority: number): void {
    for (const jobs of this.waiting.values()) {
      const job = jobs.find((waiting) => waiting.id === id);
      if (!job) continue;
      job.priority = priority;
      jobs.sort(byPriority);
    }
  }

  /** No more jobs start, and those that wait never settle. */
  close(): void {
    this.turns.pause();
    this.turns.clear();
    this.waiting.clear();
  }

  private takeNext(): Job | undefined {
    let next: { readonly guildId: string; readonly job: Job; readonly jobs: Job[] } | undefined;
    for (const [guildId, jobs] of this.waiting) {
      const [job] = jobs;
      if (job && (!next || job.priority > next.job.priority)) next = { guildId, job, jobs };
    }
    if (!next) return undefined;
    this.waiting.delete(next.guildId);
    if (next.jobs.length > 1) this.waiting.set(next.guildId, next.jobs.slice(1));
    return next.job;
  }
}
