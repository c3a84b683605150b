import { SECOND } from '../lib/time.js';
import { stepsOf } from '../rules/night/calls.js';
import type { Setup } from '../rules/night/setup.js';
import { windowsOf } from '../rules/night/windows.js';
import type { CallStep } from './script.js';

/** To read what the night showed, before the talk begins. */
const LAST_LOOK_MS = 5 * SECOND;

/** In the time that one role gets call by call. */
const EXTRA_TURNS_AT_FIRST = 0.5;

/** A night in shared windows. Every other call takes no time: its choices were made in the window before it. */
export function atOnceSteps(setup: Setup, roleSeconds: number): CallStep[] {
  const windows = windowsOf(setup);
  const calls = setup.calls.map((call): CallStep => {
    const step = { call: call.id, before: [], waitMs: 0, after: [] };
    if (!windows.includes(call)) return step;
    // A role's first choice can be made while the Locutor speaks, or in an earlier window.
    const turns = Math.max(1, stepsOf(call, setup.deck) - 1);
    return call === windows[0]
      ? { ...step, before: ['at-once.open'], waitMs: (turns + EXTRA_TURNS_AT_FIRST) * roleSeconds * SECOND }
      : { ...step, before: ['at-once.more'], waitMs: turns * roleSeconds * SECOND };
  });
  return [...calls, { call: null, before: ['at-once.look'], waitMs: LAST_LOOK_MS, after: [] }];
}
