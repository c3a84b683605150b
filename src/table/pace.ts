import type { GameOptions } from './options.js';
import { narratedNightMs } from './real-cards/night.js';
import { scriptFor } from './script.js';
import type { Seating } from './state.js';
import { speakingMs } from './timing.js';
import type { Context } from './transition.js';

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

/** From nightfall until the day's table is posted, with no pause. Each step opens with the last words of the one before. */
export function nightLengthMs(table: Seating, context: Context): number {
  if (table.realCards) return narratedNightMs(table, table.realCards, context);
  const script = scriptFor(table.deck, table.options);
  return script.reduce((total, { before, waitMs }, position) => {
    const lines = [...(script[position - 1]?.after ?? []), ...before];
    return total + speakingMs(table, lines, context) + waitMs;
  }, 0);
}
