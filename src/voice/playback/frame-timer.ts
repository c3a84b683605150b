import type { Clock } from '../../runner/ports/clock.js';
import { FRAME_MS } from './opus.js';

/** Bounds the burst after a stall, which would overrun listeners' buffers. */
const MAX_CATCH_UP_MS = 100;

/** Sends one frame, and says whether it has more. It must not throw. */
export type SendFrame = (now: number) => boolean;

/**
 * One 20 ms timer for every server, running only while there is sound. It stands in for the library's AudioPlayer,
 * whose shared timer dies for good of one connection's exception, and which costs a stream for each clip.
 */
export class FrameTimer {
  private readonly senders = new Set<SendFrame>();
  private isRunning = false;
  private dueAt = 0;

  constructor(private readonly clock: Clock) {}

  start(send: SendFrame): void {
    this.senders.add(send);
    if (this.isRunning) return;
    this.isRunning = true;
    this.dueAt = this.clock.now();
    this.clock.after(0, this.tick);
  }

  private readonly tick = (): void => {
    const now = this.clock.now();
    this.dueAt = Math.max(this.dueAt, now - MAX_CATCH_UP_MS);
    // All that is due goes now: with one frame a turn, a busy event loop would slow the speech down.
    do {
      for (const send of this.senders) if (!send(now)) this.senders.delete(send);
      this.dueAt += FRAME_MS;
    } while (this.dueAt <= now);
    this.isRunning = this.senders.size > 0;
    if (this.isRunning) this.clock.after(Math.max(1, Math.round(this.dueAt - this.clock.now())), this.tick);
  };
}
