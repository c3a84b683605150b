import { scriptFor } from '../../script/script.js';
import { nightTimeline } from '../../script/timeline.js';
import type { GameOptions, PaceOptions } from '../options.js';
import { speakingMs } from '../voice/speaking.js';
import type { Seating } from '../state.js';
import type { Context } from '../transition.js';

export const PACE_IDS = ['relaxed', 'normal', 'fast', 'at-once'] as const;
export type Pace = (typeof PACE_IDS)[number];

export const PACES: Record<Pace, PaceOptions> = {
  relaxed: { roleSeconds: 15, shortCalls: false, atOnce: false },
  normal: { roleSeconds: 10, shortCalls: false, atOnce: false },
  fast: { roleSeconds: 5, shortCalls: true, atOnce: false },
  'at-once': { roleSeconds: 10, shortCalls: false, atOnce: true },
};

/** Undefined for calls with times of the host's own. */
export function paceOf({ roleSeconds, shortCalls, atOnce }: GameOptions): Pace | undefined {
  if (atOnce) return 'at-once';
  return PACE_IDS.find((pace) => PACES[pace].roleSeconds === roleSeconds && PACES[pace].shortCalls === shortCalls);
}

/** From nightfall until dawn, with no pause. */
export function nightLengthMs(table: Seating, context: Context): number {
  const script = scriptFor({ ...table, lesson: undefined });
  return nightTimeline(script, (lines) => speakingMs(table, lines, context)).at(-1)?.startMs ?? 0;
}
