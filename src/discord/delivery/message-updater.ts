import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { isFinal } from '../errors.js';

const FIRST_RETRY_MS = 500;
/** Well within the time that a call waits for its table. */
const LONGEST_RETRY_MS = 5000;
/** About half an hour of trying. */
const MOST_TRIES = 360;

/** Only a few messages are drawn in one turn of the event loop, so that answers to clicks get in between. */
const turns = new PQueue({ concurrency: 6 });

/**
 * Keeps one message up to date. One delivery runs at a time and reads the state as it then is, so edits are coalesced,
 * arrive in order, and the latest always wins.
 */
export class MessageUpdater<Click> {
  private stale = false;
  private queued = false;
  private delivering = false;
  private failures = 0;

  constructor(
    private readonly deliver: (click?: Click) => Promise<void>,
    /** Hears of each final refusal, and of the first in a run of temporary errors. */
    private readonly onError: (error: unknown) => void,
    private readonly closed: AbortSignal,
  ) {}

  schedule(): void {
    this.stale = true;
    if (this.queued || this.delivering) return;
    this.queued = true;
    void turns
      .add(() => nextTurn())
      .then(() => {
        this.queued = false;
        return this.run();
      });
  }

  /** Hands the click to `deliver` before it returns. If a delivery is under way, the next one goes without it. */
  updateNow(click?: Click): void {
    this.stale = true;
    void this.run(click);
  }

  private async run(click?: Click): Promise<void> {
    if (!this.stale || this.delivering || this.closed.aborted) return;
    this.stale = false;
    this.delivering = true;
    try {
      await this.deliver(click);
      this.failures = 0;
    } catch (error) {
      if (this.failures === 0 || isFinal(error)) this.onError(error);
      if (!isFinal(error) && ++this.failures < MOST_TRIES) {
        this.stale = true;
        await sleep(Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LONGEST_RETRY_MS), undefined, { ref: false });
      }
    }
    this.delivering = false;
    if (this.stale) this.schedule();
    else this.failures = 0;
  }
}
