import { FRAME_MS } from './opus.js';

/** Bounds the burst after a stall, which would overrun listeners' buffers and keep clicks waiting. */
const MAX_CATCH_UP_MS = 100;

/** Sends one frame, and says whether it has more. It must not throw. */
export type Beat = (now: number) => boolean;

/**
 * One 20 ms timer for every server, running only while there is sound. It stands in for the library's AudioPlayer,
 * whose shared timer dies for good of one connection's exception, and which costs a stream for each clip.
 */
export class FrameTimer {
  private readonly beats = new Set<Beat>();
  private isRunning = false;
  private dueAt = 0;

  start(beat: Beat): void {
    this.beats.add(beat);
    if (this.isRunning) return;
    this.isRunning = true;
    this.dueAt = performance.now();
    setTimeout(this.tick, 0);
  }

  private readonly tick = (): void => {
    const now = performance.now();
    this.dueAt = Math.max(this.dueAt, now - MAX_CATCH_UP_MS);
    // All that is due goes now: with one frame a turn, a busy event loop would slow the speech down.
    do {
      for (const beat of this.beats) if (!beat(now)) this.beats.delete(beat);
      this.dueAt += FRAME_MS;
    } while (this.dueAt <= now);
    this.isRunning = this.beats.size > 0;
    if (this.isRunning) setTimeout(this.tick, Math.max(1, Math.round(this.dueAt - performance.now())));
  };
}
