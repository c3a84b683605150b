import { expect, test } from 'vitest';
import { RateLimit } from '../../src/lib/rate-limit.js';

const ONCE_A_MINUTE = { count: 1, perMs: 60_000 };

test('a limit takes no room for keys that it has not seen', () => {
  const before = process.memoryUsage().arrayBuffers;
  const limits = Array.from({ length: 500 }, () => new RateLimit(ONCE_A_MINUTE));
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(limits.length * 10_000);
});

test('it remembers 20,000 keys, and then forgets the oldest', () => {
  const limit = new RateLimit(ONCE_A_MINUTE, { now: () => 0 });
  for (let key = 0; key <= 20_000; key++) limit.take(String(key));
  expect([limit.take('1'), limit.take('0')]).toEqual([false, true]);
});
