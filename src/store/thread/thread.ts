import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { StoreError } from '../../runner/ports/store.js';
import { LATE, within } from '../../lib/deadline.js';
import { Failure } from '../../lib/failure.js';
import { packageFile } from '../../lib/package-files.js';
import type { Shards } from '../../lib/shards.js';
import { Thread, ThreadEnded } from '../../lib/thread.js';
import { DEADLINE_MS, GRACE_MS, now } from '../deadline.js';
import { codeOf, storeError } from '../errors.js';
import { afterHandover, StillServed, type Handover } from '../handover.js';
import type { Location } from '../location.js';
import type { OperationName } from './operations.js';
import { ExitGuard } from '../sqlite/exit-guard.js';
import type { NotOpened, Opened, Reply, StoreWorker, UnreadableRow } from './worker.js';

export interface StoreThread {
  readonly operationNames: readonly OperationName[];
  /** Settles in time even when the thread is stuck on a disk that does not answer. */
  call(name: OperationName, ...args: unknown[]): Promise<unknown>;
  stop(): Promise<void>;
}

interface Options {
  readonly location: Location;
  readonly shards: Shards | null;
  readonly log: Logger;
  readonly handover?: Handover;
  readonly onDeath: (error: StoreError) => void;
}

const diedOf = ({ cause }: ThreadEnded): StoreError => storeError('unexpected', `its thread died: ${codeOf(cause)}`);

export async function startThread({ location, shards, log, handover, onDeath }: Options): Promise<StoreThread> {
  const guard = ExitGuard.forNewThread();
  let operationNames: OperationName[] | undefined;
  const thread = new Thread<StoreWorker, UnreadableRow>({
    name: 'store',
    file: packageFile('dist', 'store', 'thread', 'worker.js'),
    // V8 collects garbage sooner in a small heap, which keeps the resident memory down.
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 256 },
    // It cannot be replaced, since libsql may not be interrupted. Each call has a deadline of its own.
    deadlineMs: Infinity,
    graceMs: GRACE_MS,
    data: () => guard.memory,
    onEvent: (row) => log.warn(row, 'Left out a stored row that cannot be read.'),
    onLoss(error) {
      // A new thread would not hold the lock on this process's servers.
      void end();
      if (operationNames) onDeath(diedOf(error));
    },
  });

  function end(): Promise<void> {
    guard.dispose();
    return thread.close();
  }

  /** A thread that is stuck in libsql is left for the process's exit. */
  async function stop(): Promise<void> {
    if (guard.close()) await end();
  }

  async function open(): Promise<Opened> {
    const opened = await thread.call<Opened | NotOpened>((worker) => worker.open(location, shards));
    if ('failure' in opened) throw new (opened.isStillServed ? StillServed : Failure)(opened.failure);
    return opened;
  }

  try {
    const opened = await afterHandover(open, handover);
    if (opened.migrated.length > 0) log.info({ migrations: opened.migrated }, `Migrated ${location.name}.`);
    operationNames = opened.operationNames;
  } catch (error) {
    await stop();
    throw error instanceof ThreadEnded ? new Failure(`${diedOf(error).message} Reinstall or rebuild Locutor.`) : error;
  }

  async function call(name: OperationName, ...args: unknown[]): Promise<unknown> {
    const answer = thread
      .call<Reply<unknown>>((worker) => worker.call(name, args, now() + DEADLINE_MS))
      .catch((error: unknown) => storeError(error instanceof ThreadEnded ? 'closed' : 'unexpected'));
    let reply = await within(DEADLINE_MS + GRACE_MS, answer);
    // After a stall of this thread, timers run before messages: let an answer that is already here be heard first.
    if (reply === LATE) reply = await Promise.race([answer, nextTurn(storeError('slow'))]);
    if ('kind' in reply) throw new StoreError(reply.kind, reply.message);
    return reply.value;
  }

  return { operationNames, call, stop };
}
