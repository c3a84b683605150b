import type { Line } from '../i18n/spoken.js';
import { SECOND } from '../lib/time.js';
import { stepsOf, type Call } from '../rules/night/calls.js';
import type { Setup } from '../rules/night/setup.js';
import { windowsOf } from '../rules/night/windows.js';
import { withAnnouncement } from './announcements.js';
import { namedDrawLines } from './draws.js';
import { stepOf } from './lines.js';
import type { CallStep } from './script.js';

/** To read what the night showed, before the talk begins. */
const LAST_LOOK_MS = 5 * SECOND;

/** In the time that one role gets call by call. */
const EXTRA_TURNS_AT_FIRST = 0.5;

/**
 * A night in shared windows. Every other call takes no time: its choices were made in the window before it, so its draw
 * is told as that window opens.
 */
export function atOnceSteps(setup: Setup, roleSeconds: number): CallStep[] {
  const windows = windowsOf(setup);
  const windowOf = (index: number): Call | undefined =>
    windows.findLast((window) => setup.calls.indexOf(window) <= index) ?? windows[0];
  const drawsIn = (window: Call | undefined): Line[] =>
    setup.calls.filter((_, index) => windowOf(index) === window).flatMap(namedDrawLines);
  const calls = setup.calls.flatMap((call) => {
    if (!windows.includes(call)) return withAnnouncement(stepOf(call), call);
    const isFirst = call === windows[0];
    // A role's first choice can be made while the Locutor speaks, or in an earlier window.
    const turns = Math.max(1, stepsOf(call, setup.deck) - 1) + (isFirst ? EXTRA_TURNS_AT_FIRST : 0);
    const before: Line[] = [isFirst ? 'at-once.open' : 'at-once.more', ...drawsIn(call)];
    return withAnnouncement({ ...stepOf(call), before, waitMs: turns * roleSeconds * SECOND }, call);
  });
  return [...calls, { call: null, before: [...drawsIn(undefined), 'at-once.look'], waitMs: LAST_LOOK_MS, after: [] }];
}
