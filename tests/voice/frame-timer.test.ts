import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FrameTimer } from '../../src/voice/playback/frame-timer.js';

let stalledMs = 0;
beforeEach(() => {
  stalledMs = 0;
  vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'Date'] });
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + stalledMs);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

function counting(limit = Infinity) {
  const sent = { frames: 0 };
  new FrameTimer().start(() => ++sent.frames < limit);
  vi.advanceTimersByTime(0);
  return sent;
}

test('the clock sends fifty frames a second, and stops when there is no more sound', () => {
  const sent = counting(60);
  vi.advanceTimersByTime(999);
  expect(sent.frames).toBe(50);
  vi.advanceTimersByTime(1000);
  expect([sent.frames, vi.getTimerCount()]).toEqual([60, 0]);
});

test.for([
  [60, 4],
  [5000, 6],
])('after a stall of %i ms it sends %i frames at once', ([stall, frames]) => {
  const sent = counting();
  stalledMs = stall;
  vi.advanceTimersToNextTimer();
  expect(sent.frames - 1).toBe(frames);
});
