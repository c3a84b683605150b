import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { allThreadsRespond, stoppedThreadsEnded, Thread, ThreadEnded } from '../../src/lib/thread.js';
import { folderWith, node } from '../ops/support.js';
import { NO_WINNER } from '../picture/games.js';

const DEADLINE_MS = 4000;

// The watchdog's ticks come only when a test gives them.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

/** Unlike `vi.waitUntil`, it moves no fake timer. */
async function until(check: () => boolean) {
  while (!check()) await sleep(5);
}

function countingThread() {
  const heard: string[] = [];
  const logged: string[] = [];
  const thread = new Thread<Record<string, (argument?: unknown) => number>, string>({
    name: 'counting',
    file: fileURLToPath(new URL('counting-worker.mjs', import.meta.url)),
    resourceLimits: { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 16 },
    data: () => 7,
    deadlineMs: DEADLINE_MS,
    graceMs: 20,
    log: { error: (_, message) => logged.push(message) },
    onEvent: (event) => heard.push(event),
    onLoss: (error) => heard.push(error.message),
  });
  onTestFinished(() => thread.close());
  async function freeze() {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    await thread.call((remote) => remote.freezeUntil(flag));
    return () => (Atomics.store(flag, 0, 1), Atomics.notify(flag, 0));
  }
  return { thread, heard, logged, freeze, next: () => thread.call((remote) => remote.next()) };
}

test('a thread keeps its state between calls, and an event arrives before the answer that follows it', async () => {
  const { heard, next } = countingThread();
  heard.push(`said ${await next()}`);
  heard.push(`said ${await next()}`);
  expect(heard).toEqual(['about to say 7', 'said 7', 'about to say 8', 'said 8']);
});

test('a thread that outgrows its heap fails its calls, is reported once, and is replaced', async () => {
  const { thread, heard, next } = countingThread();
  const calls = await Promise.allSettled([thread.call((remote) => remote.fillHeap()), next()]);
  expect(calls).toMatchObject(Array(2).fill({ reason: { cause: { code: 'ERR_WORKER_OUT_OF_MEMORY' } } }));
  expect(await next()).toBe(7);
  expect(heard).toEqual(['The counting thread died', 'about to say 7']);
});

test('closing ends a thread that has work left, and is not reported as a death', async () => {
  const { thread, heard, next } = countingThread();
  const abandoned = expect(thread.call((remote) => remote.neverFinish())).rejects.toThrow(ThreadEnded);
  await next();
  await thread.close();
  await abandoned;
  await expect(next()).rejects.toThrow('The counting thread is closed');
  expect(heard).toEqual(['about to say 7']);
});

test('a thread that hangs with no call under way is noticed, logged and replaced, and is unready meanwhile', async () => {
  const { heard, logged, freeze, next } = countingThread();
  await next();
  await freeze();
  vi.advanceTimersByTime(DEADLINE_MS);
  expect([allThreadsRespond(), logged]).toEqual([false, []]);
  vi.advanceTimersByTime(1000);
  expect([allThreadsRespond(), logged]).toEqual([false, ['The counting thread hung, and is replaced']]);
  await until(allThreadsRespond);
  expect(await next()).toBe(7);
  expect(heard).toEqual(['about to say 7', 'The counting thread hung', 'about to say 7']);
});

test('a call that is never answered fails, though its thread still runs', async () => {
  const { thread, logged, next } = countingThread();
  await next();
  const failed = expect(thread.call((remote) => remote.neverFinish())).rejects.toThrow('The counting thread hung');
  for (let tick = 0; tick < 5; tick++) await sleep(20).then(() => vi.advanceTimersByTime(1000));
  expect(logged).toHaveLength(1);
  await failed;
});

test('a thread that is slow to start, or often slow to answer a ping, is kept', async () => {
  const { logged, freeze, next } = countingThread();
  const first = next();
  vi.advanceTimersByTime(3 * DEADLINE_MS);
  await first;
  for (let stall = 0; stall < 3; stall++) {
    const thaw = await freeze();
    vi.advanceTimersByTime(DEADLINE_MS);
    thaw();
    await until(allThreadsRespond);
  }
  expect([await next(), logged]).toEqual([8, []]);
});

test('a stall of the main thread is not blamed on the thread whose answer it kept waiting', async () => {
  vi.useRealTimers();
  const { logged, next } = countingThread();
  await next();
  // From here, the overdue timers run before the answer is read.
  await new Promise(setImmediate);
  const answer = next();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, DEADLINE_MS + 1500);
  expect([await answer, logged]).toEqual([8, []]);
});

test.skipIf(process.platform === 'win32')('threads that cannot be ended do not pile up', async () => {
  const { thread, heard, next } = countingThread();
  const pipes = ['a', 'b', 'c'].map((name) => join(folderWith(), name));
  execFileSync('mkfifo', pipes);
  for (const pipe of pipes) {
    const failed = expect(thread.call((remote) => remote.readPipe(pipe))).rejects.toThrow('hung');
    await until(() => heard.at(-1) === 'reading');
    // Time to get from the event into the call.
    await sleep(200);
    vi.advanceTimersByTime(DEADLINE_MS + 1000);
    await failed;
  }
  const [refusal, responded] = [await next().catch(String), allThreadsRespond()];
  for (const pipe of pipes) closeSync(openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK));
  expect([refusal, responded]).toEqual([expect.stringContaining('cannot be replaced'), false]);

  await stoppedThreadsEnded();
  expect([allThreadsRespond(), await next()]).toEqual([true, 7]);
});

test("Node's heap options limit the main thread, and leave each other thread its own limits", async () => {
  const limits = async (NODE_OPTIONS: string) =>
    JSON.parse((await node([packageFile('tests', 'lib', 'heap-limits.mjs')], { NODE_OPTIONS }).ended).stdout);
  const { threadMb, mainMb } = await limits('--max-semi-space-size=2 --max-old-space-size=1024');
  expect(threadMb).toBe((await limits('')).threadMb);
  expect(mainMb).toBe(1024 + 3 * 2);
});

test.skipIf(process.platform === 'win32')('the threads start together within 64 open files', async () => {
  const program = [
    process.execPath,
    packageFile('tests', 'lib', 'starting-threads.mjs'),
    JSON.stringify(NO_WINNER),
    packageFile('dist', 'voice', 'thread', 'worker.js'),
  ];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -n 64 && exec "$@"', 'sh', ...program]);
  expect(status, String(stderr)).toBe(0);
});
