import { scriptFor } from '../../script/script.js';
import { nightTimeline } from '../../script/timeline.js';
import type { GameOptions } from '../options.js';
import { speakingMs } from '../voice/speaking.js';
import type { Seating } from '../state.js';
import type { Context } from '../transition.js';

export const PACE_IDS = ['relaxed', 'normal', 'fast'] as const;
export type Pace = (typeof PACE_IDS)[number];

export const PACES: Record<Pace, Pick<GameOptions, 'roleSeconds' | 'shortCalls'>> = {
  relaxed: { roleSeconds: 15, shortCalls: false },
  normal: { roleSeconds: 10, shortCalls: false },
  fast: { roleSeconds: 5, shortCalls: true },
};

/** Undefined for times of the host's own. */
export function paceOf({ roleSeconds, shortCalls }: GameOptions): Pace | undefined {
  return PACE_IDS.find((pace) => PACES[pace].roleSeconds === roleSeconds && PACES[pace].shortCalls === shortCalls);
}

/** From nightfall until dawn, with no pause. */
export function nightLengthMs(table: Seating, context: Context): number {
  return nightTimeline(scriptFor(table), (lines) => speakingMs(table, lines, context)).at(-1)?.startMs ?? 0;
}
