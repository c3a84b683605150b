import { dayMsAfter } from '../../rules/draws/drawn-calls.js';
import { warningsWithin, withoutWarnings } from '../../script/warnings.js';
import type { AnyDay, Seating } from '../state.js';
import { leftWithin, timeLeft, timerUntil } from '../time/timer.js';
import { MINUTE } from '../../lib/time.js';
import { become, refuse, type Context, type Transition } from '../transition.js';

export const MAX_EXTENSIONS = 10;
const LONGEST_DAWN_MS = MINUTE / 2;

/** Before any extension. */
export const dayLengthMs = ({ options, nightCalls = [] }: Seating): number =>
  dayMsAfter(nightCalls, options.dayMinutes * MINUTE);

export function extendDay(day: AnyDay, seen: number, context: Context): Transition {
  if (seen !== day.extensions) return refuse('already-done');
  if (day.extensions >= MAX_EXTENSIONS) return refuse('day-too-long');
  return become({ ...lengthened(day, MINUTE, context), extensions: day.extensions + 1 });
}

/**
 * People go on talking while the bot is away, so the day gets back only its last minute. Whatever end was saved, it
 * never has more left than its whole length.
 */
export function withLastMinute<T extends AnyDay>(day: T, context: Context): T {
  const wholeMs = dayLengthMs(day) + day.extensions * MINUTE + LONGEST_DAWN_MS;
  const endsAt = context.now + leftWithin(day.timer, context.now, MINUTE, wholeMs);
  return lengthened(day, endsAt - day.timer.endsAt, context);
}

function lengthened<T extends AnyDay>(day: T, ms: number, { now }: Context): T {
  const timer = timerUntil(day.timer.endsAt + ms);
  const longer = { ...day, timer, warnings: warningsWithin(timeLeft(timer, now)), lines: withoutWarnings(day.lines) };
  if (day.phase !== 'day') return longer;
  // Computer players speak when they would have.
  const computerTurns = day.computerTurns.map((turn) => ({ ...turn, leftMs: turn.leftMs + ms }));
  return { ...longer, computerTurns, voiceFreeAtLeftMs: day.voiceFreeAtLeftMs && day.voiceFreeAtLeftMs + ms };
}
