import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap, type Endpoint } from 'comlink';
import type { Logger } from 'pino';
import { LATE, within } from '../lib/deadline.js';
import { Failure } from '../lib/failure.js';
import { StoreError } from '../host/store.js';
import { packageFile } from '../lib/package-files.js';
import type { Shards } from '../lib/shards.js';
import { DEADLINE_MS, GRACE_MS, now } from './deadline.js';
import { codeOf, storeError } from './faults.js';
import type { Location } from './location.js';
import type { Operations } from './operations.js';
import type { Reply, StoreThread, UnreadableRow } from './worker.js';

export type Result<Name extends keyof Operations> = Awaited<ReturnType<Operations[Name]>>;
export type Call = <Name extends keyof Operations>(
  name: Name,
  ...args: Parameters<Operations[Name]>
) => Promise<Result<Name>>;

export interface Thread {
  /** Settles in time even when the thread is stuck on a disk that does not answer. */
  readonly call: Call;
  /** Resolves if the thread dies of its own accord. */
  readonly died: Promise<StoreError>;
  stop(): Promise<void>;
}

export async function startThread(location: Location, shards: Shards | null, log: Logger): Promise<Thread> {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(packageFile('dist', 'store', 'worker.js'), {
    workerData: port2,
    transferList: [port2],
    execArgv: [],
    // V8 collects garbage sooner in a small heap, which keeps the resident memory down.
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 256 },
  });
  worker.on('message', (row: UnreadableRow) => log.warn(row, 'Left out a stored row that cannot be read.'));
  const died = once(worker, 'error').then(([error]) => storeError('unexpected', `its thread died: ${codeOf(error)}`));
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const remote = wrap<StoreThread>(port1 as unknown as Endpoint);

  async function stop(): Promise<void> {
    // With its port closed the thread ends by itself. Ending it inside a call of libsql's would abort the process.
    port1.close();
    if ((await within(GRACE_MS, exited)) === LATE) await within(GRACE_MS, worker.terminate());
  }

  try {
    const opened = await Promise.race([remote.open(location, shards), died]);
    if (opened instanceof StoreError) throw new Failure(`${opened.message} Reinstall or rebuild Locutor.`);
    if ('failure' in opened) throw new Failure(opened.failure);
    if (opened.migrated.length > 0) log.info({ migrations: opened.migrated }, `Migrated ${location.name}.`);
  } catch (error) {
    await stop();
    throw error;
  }

  async function call(name: keyof Operations, ...args: unknown[]): Promise<unknown> {
    const answer: Promise<Reply<unknown>> = remote.call(name, args, now() + DEADLINE_MS);
    let reply = await within(DEADLINE_MS + GRACE_MS, answer);
    // After a stall of this thread, timers run before messages: let an answer that is already here be heard first.
    if (reply === LATE) reply = await Promise.race([answer, nextTurn(storeError('slow'))]);
    if ('fault' in reply) throw new StoreError(reply.fault, reply.message);
    return reply.value;
  }

  return { call: call as Call, died, stop };
}
