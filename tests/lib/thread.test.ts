import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Thread, ThreadEnded } from '../../src/lib/thread.js';

function countingThread() {
  const heard: string[] = [];
  const thread = new Thread<Record<'next' | 'fillHeap' | 'neverFinish', () => number>, string>({
    name: 'counting',
    file: fileURLToPath(new URL('counting-worker.mjs', import.meta.url)),
    resourceLimits: { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 16 },
    data: () => 7,
    graceMs: 20,
    onEvent: (event) => heard.push(event),
    onDeath: (error) => heard.push(error.message),
  });
  onTestFinished(() => thread.close());
  return { thread, heard, next: () => thread.call((remote) => remote.next()) };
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
