import type { Line } from '../../i18n/spoken.js';
import { isLessonLine } from '../../script/lesson.js';
import type { Seating, Table } from '../state.js';
import { timerToAnswer, timerUntil, type Timer } from '../time/timer.js';
import { READING_MS } from '../time/durations.js';
import { become, type Advance, type Context } from '../transition.js';

/** With no voice, players read the lines. A lesson, or what someone reads aloud for real cards, gets the voice's time too. */
export function speakingMs({ voice, realCards }: Seating, lines: readonly Line[], context: Context): number {
  if (lines.length === 0) return 0;
  const aloudMs = (): number => lines.reduce((total, line) => total + context.speechMs(line), 0);
  return voice.kind === 'text' ? READING_MS + (realCards || lines.some(isLessonLine) ? aloudMs() : 0) : aloudMs();
}

/**
 * Time to say the lines, and then to wait. What needs the screen does not start before the table shows it: the choice in
 * a dealt game, and with real cards the whole, if someone must read it aloud.
 */
export function timerAfter(table: Seating, lines: readonly Line[], waitMs: number, context: Context): Timer {
  const saidAt = context.now + speakingMs(table, lines, context);
  if (!table.realCards) return timerToAnswer(saidAt, waitMs);
  const endsAt = saidAt + waitMs;
  return table.voice.kind === 'text' ? timerToAnswer(context.now, endsAt - context.now) : timerUntil(endsAt);
}

export function say<T extends Extract<Table, { lines: unknown }>>(table: T, lines: readonly Line[]): Advance<T> {
  return become({ ...table, lines, ...('said' in table && { said: table.said + 1 }) }, { type: 'say', lines });
}
