import type { Line } from '../../i18n/spoken.js';
import type { NarratingTable, Seating } from '../state.js';
import { timerToAnswer, timerUntil } from '../timer.js';
import { READING_MS } from '../timing.js';
import { become, type Advance, type Context } from '../transition.js';

/** A person who reads aloud gets as long as the voice, and a moment to notice the new lines. */
export function sayingMs({ narration }: Seating, lines: readonly Line[], context: Context): number {
  return lines.reduce((total, line) => total + context.speechMs(line), narration.kind === 'text' ? READING_MS : 0);
}

/**
 * Says the lines, and then waits. With a voice nobody looks at the screen, so nothing waits for it. Without one,
 * someone reads the lines aloud, and has their whole time from when the table shows them.
 */
export function say(table: NarratingTable, lines: readonly Line[], waitMs: number, context: Context): Advance {
  const lengthMs = sayingMs(table, lines, context) + waitMs;
  const timer =
    table.narration.kind === 'text' ? timerToAnswer(context.now, lengthMs) : timerUntil(context.now + lengthMs);
  return become({ ...table, lines, timer, said: table.said + 1 }, { type: 'say', lines });
}

/** Stops whatever the voice is saying first. */
export const cuttingIn = ({ table, effects }: Advance): Advance => become(table, { type: 'hush' }, ...effects);
