import { EventEmitter, once } from 'node:events';
import sonic from 'sonic-boom';
import { LATE, within } from '../lib/deadline.js';

/** How much of the log waits for a full disk or a stalled reader. Lines beyond it are dropped. */
const BUFFER_BYTES = 2 ** 20;
const RETRY_MS = 200;

/** Writes the log in the background, so that it never waits, throws or grows without bound. */
export class LogOutput extends EventEmitter<{ caughtUp: [droppedMeanwhile: number] }> {
  /** Since the start. */
  dropped = 0;

  private readonly file: sonic.SonicBoom;
  private reported = 0;
  private isCaughtUp = true;
  /** How often the system has answered a write, if only to refuse it. */
  private answers = 0;
  private retry: NodeJS.Timeout | undefined;

  constructor(fd: number) {
    super();
    // pino's own destination flushes at exit, for as long as that takes.
    this.file = new sonic.SonicBoom({ fd, maxLength: BUFFER_BYTES, retryEAGAIN: () => false });
    this.file.on('write', () => this.answers++);
    this.file.on('drop', () => this.dropped++);
    this.file.on('error', () => {
      this.answers++;
      clearTimeout(this.retry);
      // Any write takes up what is left, and an empty one fits even in a full buffer.
      this.retry = setTimeout(() => this.file.write(''), RETRY_MS).unref();
    });
    this.file.on('drain', () => {
      const unreported = this.dropped - this.reported;
      this.reported = this.dropped;
      this.isCaughtUp = true;
      this.emit('caughtUp', unreported);
    });
  }

  write(line: string): void {
    this.isCaughtUp = false;
    this.file.write(line);
  }

  /** Waits a while for what is left. `blocked` means that a write is stuck inside the system, as on a paused terminal. */
  async finish(patienceMs: number): Promise<'done' | 'blocked'> {
    const { answers } = this;
    const isLate = (await within(patienceMs, this.caughtUp())) === LATE;
    return isLate && answers === this.answers ? 'blocked' : 'done';
  }

  private async caughtUp(): Promise<void> {
    while (!this.isCaughtUp) await once(this, 'caughtUp');
  }
}
