import type { Line } from '../i18n/spoken.js';
import { EYES_CLOSING_MS } from '../table/real-cards/script.js';
import type { Script } from '../table/script.js';
import { MINUTE } from '../table/timing.js';
import { warningLine, warningsWithin } from '../table/warnings.js';

/** Lines that are said back to back, and what follows them. */
export interface Passage {
  readonly startMs: number;
  readonly lines: readonly Line[];
  /** Until the next passage. */
  readonly waitMs: number;
  readonly isDay: boolean;
}

/** A whole narration that nobody pauses or skips, timed as on Discord. With no minutes it ends at dawn. */
export function timelineOf(
  script: Script,
  dayMinutes: number | undefined,
  speechMs: (line: Line) => number,
): Passage[] {
  const passages: Passage[] = [];
  let now = 0;
  const add = (lines: readonly Line[], waitMs: number, isDay: boolean = false): void => {
    passages.push({ startMs: now, lines, waitMs, isDay });
    now += lines.reduce((total, line) => total + speechMs(line), waitMs);
  };

  for (const { before, waitMs, after } of script.slice(0, -1)) {
    add(before, waitMs);
    if (after.length > 0) add(after, EYES_CLOSING_MS);
  }
  const dawn = script.at(-1)?.before ?? [];
  if (dayMinutes === undefined) {
    add(dawn, 0);
    return passages;
  }

  const dayMs = dayMinutes * MINUTE;
  const warnings = warningsWithin(dayMs);
  add(dawn, dayMs - (warnings[0] ?? 0), true);
  for (const [index, warning] of warnings.entries()) {
    const line = warningLine(warning);
    add([line], warning - (warnings[index + 1] ?? 0) - speechMs(line), true);
  }
  add(['real.day.vote'], 0);
  return passages;
}
