import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../lib/failure.js';
import { now } from './deadline.js';

/** A live process serves some of the servers that this one wants. */
export class StillServed extends Failure {}

export interface Handover {
  /** How long the other process may take to stop. */
  readonly patienceMs: number;
  /** Gives the wait up. */
  readonly signal?: AbortSignal;
  /** Called once, as the wait begins. */
  readonly onWait?: (reason: string) => Promise<void>;
}

/** A process that was told to stop is gone within 5 s. */
const OF_ONE_THAT_IS_STOPPING: Handover = { patienceMs: 6000 };
const POLL_MS = 200;

/** Repeats the attempt for as long as it throws StillServed. */
export async function afterHandover<T>(
  attempt: () => Promise<T>,
  { patienceMs, signal, onWait }: Handover = OF_ONE_THAT_IS_STOPPING,
): Promise<T> {
  const deadline = now() + patienceMs;
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof StillServed)) throw error;
      if (now() >= deadline) throw new Failure(`${error.message} Stop it first.`);
      if (isFirst) await onWait?.(error.message);
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}
