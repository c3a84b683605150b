import { setFlagsFromString } from 'node:v8';
import { expect, onTestFinished, test, vi } from 'vitest';
import { preferSpeedOnceBusy } from '../../src/ops/heap.js';

vi.mock('node:v8', () => ({ setFlagsFromString: vi.fn() }));

test('a bot keeps its heap small for ten tables, and gives that up for good at the eleventh', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let tables = 10;
  preferSpeedOnceBusy(() => tables);
  vi.advanceTimersByTime(60_000);
  expect(setFlagsFromString).not.toHaveBeenCalled();
  tables = 11;
  vi.advanceTimersByTime(60_000);
  expect(setFlagsFromString).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('--no-optimize-for-size'));
});
