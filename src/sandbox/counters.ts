import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import type { RouteName } from './rest/route.js';

/** Who kept an interaction from its answer: the bot, an injected fault, or the bot's process being down. */
export type Blame = 'bot' | 'faults' | 'offline';
export type LossReason = Exclude<keyof AudioCounts, 'packets' | 'rtpStalls'>;

export interface LoggedRequest {
  at: number;
  route: RouteName | 'unknown';
  method: string;
  path: string;
  body: unknown;
  status: number;
  code?: number;
  error?: string;
  /** The answer came from an injected fault. */
  injected: boolean;
}

export class Timings {
  private readonly microseconds: RecordableHistogram = createHistogram();

  record(ms: number): void {
    this.microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  get count(): number {
    return this.microseconds.count;
  }

  percentileMs(percent: number): number {
    return this.microseconds.percentile(percent) / 1000;
  }
}

export class AudioCounts {
  packets = 0;
  /** Sent without end-to-end encryption to a group that has it. */
  noKeys = 0;
  suppressed = 0;
  undecryptable = 0;
  /** Sent on a connection that never said Speaking. */
  notSpeaking = 0;
  /** Not Opus, or with a sequence number or timestamp that did not move forward. */
  badRtp = 0;
  /** Pauses that the RTP timestamp left out. Each is reported to add to the listeners' delay. */
  rtpStalls = 0;
}

export class Counters {
  /** Requests that count toward the global limit, by route. */
  readonly limited: Partial<Record<LoggedRequest['route'], number>> = {};
  readonly exempt: Partial<Record<LoggedRequest['route'], number>> = {};
  /** Answers of 429 that the bot earned. Injected ones are under `faults`. */
  rateLimited = 0;
  /** Other 4xx answers, by JSON code, or by status where there is no code. */
  readonly errors: Record<number, number> = {};
  /** The latest bodies refused as invalid or empty. Each is a bug in the bot. */
  readonly rejectedBodies: LoggedRequest[] = [];
  readonly faults: Record<string, number> = {};
  interactions = 0;
  /** Not answered in time, whether an answer came afterwards or never. */
  readonly missed: Record<Blame, number> = { bot: 0, faults: 0, offline: 0 };
  /** Of the missed, those whose answer did come. */
  readonly late: Record<Blame, number> = { bot: 0, faults: 0, offline: 0 };
  readonly acknowledgements = new Timings();
  readonly gateway = { identifies: 0, resumes: 0, rateLimited: 0 };
  readonly audio = new AudioCounts();
  /** Between one packet and the next on a connection, leaving out pauses that the bot announced. */
  readonly audioGaps = new Timings();
}

export function tally<Key extends string | number>(counts: Partial<Record<Key, number>>, key: Key): void {
  counts[key] = (counts[key] ?? 0) + 1;
}
