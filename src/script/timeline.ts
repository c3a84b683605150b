import type { Line } from '../i18n/spoken.js';
import type { Announced } from '../rules/draws/draw.js';
import { dayMsAfter } from '../rules/draws/drawn-calls.js';
import { at } from '../rules/places.js';
import { someAnnouncements } from './announcements.js';
import { cuesOf, type Cue } from './cues.js';
import type { Script } from './script.js';
import { warningLine, warningsWithin } from './warnings.js';

export interface Passage extends Pick<Cue, 'lines' | 'waitMs'> {
  readonly startMs: number;
  /** The players talk after it. */
  readonly opensTalk?: true;
}

export type SpeakingTime = (lines: readonly Line[]) => number;

/** When each cue starts, if nobody pauses or skips. The last is the dawn. Without `announced` it is an estimate. */
export function nightTimeline(
  script: Script,
  speakingMs: SpeakingTime,
  announced: Announced = someAnnouncements(script),
): Passage[] {
  let nextMs = 0;
  return cuesOf(script, announced).map(({ lines, waitMs }) => {
    const startMs = nextMs;
    nextMs += speakingMs(lines) + waitMs;
    return { startMs, lines, waitMs };
  });
}

/** The same, and then a day with real cards, up to its count. A draw may make that day shorter than usual. */
export function gameTimeline(
  script: Script,
  usualDayMs: number,
  speakingMs: SpeakingTime,
  announced?: Announced,
): Passage[] {
  const night = nightTimeline(script, speakingMs, announced);
  const dayMs = dayMsAfter(script, usualDayMs);
  const dawn = at(night, night.length - 1);
  const endMs = dawn.startMs + speakingMs(dawn.lines) + dayMs;
  const warnings = warningsWithin(dayMs).map((leftMs) => ({ startMs: endMs - leftMs, lines: [warningLine(leftMs)] }));
  return [
    ...night.slice(0, -1),
    ...[dawn, ...warnings].map((passage): Passage => ({ ...passage, waitMs: 0, opensTalk: true })),
    { startMs: endMs, lines: ['real.day.vote'], waitMs: 0 },
  ];
}
