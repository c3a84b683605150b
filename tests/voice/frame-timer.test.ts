import { expect, test } from 'vitest';
import { FrameTimer } from '../../src/voice/playback/frame-timer.js';
import { ManualClock } from '../support/clock.js';

function counting(limit = Infinity) {
  const clock = new ManualClock();
  const sent = { frames: 0 };
  new FrameTimer(clock).start(() => ++sent.frames < limit);
  clock.advance(0);
  return { clock, sent };
}

test('the timer sends fifty frames a second, and stops when there is no more sound', () => {
  const { clock, sent } = counting(60);
  for (let ms = 0; ms < 999; ms++) clock.advance(1);
  expect(sent.frames).toBe(50);
  for (let ms = 0; ms < 1000; ms++) clock.advance(1);
  expect([sent.frames, clock.pending]).toEqual([60, 0]);
});

test.for([
  [60, 4],
  [5000, 6],
])('after a stall of %i ms it sends %i frames at once', ([stall, frames]) => {
  const { clock, sent } = counting();
  clock.advance(20 + stall);
  expect(sent.frames - 1).toBe(frames);
});
