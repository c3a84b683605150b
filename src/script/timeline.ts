import type { Line } from '../i18n/spoken.js';
import { at } from '../rules/places.js';
import { cuesOf, type Cue } from './cues.js';
import type { Script } from './script.js';
import { warningLine, warningsWithin } from './warnings.js';

export interface Passage extends Pick<Cue, 'lines' | 'waitMs'> {
  readonly startMs: number;
  /** The players talk after it. */
  readonly opensTalk?: true;
}

export type SpeakingTime = (lines: readonly Line[]) => number;

/** When each cue starts, if nobody pauses or skips. The last is the dawn. */
export function nightTimeline(script: Script, speakingMs: SpeakingTime): Passage[] {
  let nextMs = 0;
  return cuesOf(script).map(({ lines, waitMs }) => {
    const startMs = nextMs;
    nextMs += speakingMs(lines) + waitMs;
    return { startMs, lines, waitMs };
  });
}

/** The same, and then a day with real cards, up to its count. */
export function gameTimeline(script: Script, dayMs: number, speakingMs: SpeakingTime): Passage[] {
  const night = nightTimeline(script, speakingMs);
  const dawn = at(night, night.length - 1);
  const endMs = dawn.startMs + speakingMs(dawn.lines) + dayMs;
  const warnings = warningsWithin(dayMs).map((leftMs) => ({ startMs: endMs - leftMs, lines: [warningLine(leftMs)] }));
  return [
    ...night.slice(0, -1),
    ...[dawn, ...warnings].map((passage): Passage => ({ ...passage, waitMs: 0, opensTalk: true })),
    { startMs: endMs, lines: ['real.day.vote'], waitMs: 0 },
  ];
}
