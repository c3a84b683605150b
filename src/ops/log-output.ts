import { EventEmitter, once } from 'node:events';
import { destination } from 'pino';
import { LATE, within } from '../lib/deadline.js';

/** How much of the log waits for a full disk or a stalled reader. Lines beyond it are dropped. */
const BUFFER_BYTES = 2 ** 20;
const RETRY_MS = 200;

/** Writes the log in the background, so that it never waits, throws or grows without bound. */
export class LogOutput extends EventEmitter<{ caughtUp: [droppedMeanwhile: number] }> {
  /** Since the start. */
  dropped = 0;

  private readonly file: ReturnType<typeof destination>;
  private reported = 0;
  private isCaughtUp = true;
  private lastError: NodeJS.ErrnoException | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(fd: number) {
    super();
    this.file = destination({ dest: fd, sync: false, maxLength: BUFFER_BYTES, retryEAGAIN: () => false });
    // Otherwise pino flushes at exit, which on a full disk never ends.
    process.prependOnceListener('exit', () => this.file.destroy());
    this.file.on('drop', () => this.dropped++);
    this.file.on('error', (error: NodeJS.ErrnoException) => {
      this.lastError = error;
      clearTimeout(this.retry);
      // Any write also sends what is waiting, and an empty one fits even in a full buffer.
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
    // pino discards every line once the reader has closed its pipe.
    if (this.lastError?.code === 'EPIPE') this.dropped++;
    this.isCaughtUp = false;
    this.file.write(line);
  }

  /** Waits a while for what is left. `blocked` means that writes neither end nor fail, as on a paused terminal. */
  async finish(patienceMs: number): Promise<'done' | 'blocked'> {
    const isLate = (await within(patienceMs, this.caughtUp())) === LATE;
    return isLate && !this.lastError ? 'blocked' : 'done';
  }

  private async caughtUp(): Promise<void> {
    while (!this.isCaughtUp) await once(this, 'caughtUp');
  }
}
