import PQueue from 'p-queue';
import { FORGET_LIMIT, StoreError, type Forgetting, type Queues } from '../runner/ports/store.js';
import { RateLimit } from '../lib/rate-limit.js';
import type { Operations } from './thread/operations.js';

/** Forgets users and servers in small steps, so that games are saved in between, and then scrubs the files. */
export class Erasure {
  /** One step at a time: however many ask, a save waits behind one. */
  private readonly steps = new PQueue({ concurrency: 1 });
  private readonly requests = new RateLimit(FORGET_LIMIT);
  private isScrubOwed = false;

  constructor(private readonly operations: Operations) {}

  async forgetUser(userId: string, queues?: Queues): Promise<Forgetting> {
    // Whoever is sent away to finish a game has used up no request, and lost no place in a queue.
    if (await this.operations.isSeated(userId, queues?.gameIds)) return 'seated';
    if (!this.requests.take(userId)) return 'too-often';
    await queues?.leave();
    try {
      for (let step; step !== 'done';) {
        step = await this.steps.add(() => this.operations.forgetUserStep(userId));
        if (step === 'seated') return step;
      }
    } catch (error) {
      if (error instanceof StoreError) return 'unfinished';
      throw error;
    }
    this.isScrubOwed = true;
    return (await this.scrubIfOwed()) ? 'forgotten' : 'traces-remain';
  }

  async forgetServer(guildId: string): Promise<void> {
    while ((await this.steps.add(() => this.operations.forgetServerStep(guildId))) !== 'done');
    this.isScrubOwed = true;
    await this.scrubIfOwed();
  }

  /** Returns whether the files are clean. Another program that is reading them keeps old pages alive. */
  scrubIfOwed(): Promise<boolean> {
    return this.steps.add(async () => {
      if (!this.isScrubOwed) return true;
      this.isScrubOwed = false;
      try {
        await this.operations.scrub();
        return true;
      } catch {
        this.isScrubOwed = true;
        return false;
      }
    });
  }
}
