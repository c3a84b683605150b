import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { MessageUpdater } from '../../src/discord/delivery/message-updater.js';

test('a crowd of messages is drawn a few at a turn of the event loop, each once however often it changed', async () => {
  const drawn: number[] = [];
  const updaters = Array.from(
    { length: 100 },
    (_, index) => new MessageUpdater(async () => void drawn.push(index), vi.fn(), new AbortController().signal),
  );
  for (const updater of [...updaters, ...updaters]) updater.schedule();

  await nextTurn();
  await nextTurn();
  expect(drawn.length).toBeLessThan(20);
  await vi.waitUntil(() => drawn.length >= 100, { timeout: 30_000 });
  await nextTurn();
  expect(drawn).toEqual([...updaters.keys()]);
});
