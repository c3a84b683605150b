import { seededRandom } from '../../lib/seeded-random.js';
import type { Deck } from '../../rules/deck/deck.js';
import { callsToDraw, drawCalls } from '../../rules/draws/drawn-calls.js';
import { callsFor, type Call } from '../../rules/night/calls.js';
import { CENTER_CARDS, HEAD_COUNTS } from '../../rules/places.js';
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

const SAMPLE_NIGHTS = 6;

/** The same few each time, so that the lobby's figure changes only with the table. A deck in the making is not drawn for. */
function sampleNights(deck: Deck): Call[][] {
  if (!HEAD_COUNTS.includes(deck.length - CENTER_CARDS) || callsToDraw(deck).length === 0) return [callsFor(deck)];
  const random = seededRandom(1);
  return Array.from({ length: SAMPLE_NIGHTS }, () => drawCalls(deck, random));
}

/** From nightfall until dawn, with no pause. Where the draws decide it, a mean. */
export function nightLengthMs(table: Seating, context: Context): number {
  const lengths = sampleNights(table.deck).map((nightCalls) => {
    const script = scriptFor({ ...table, nightCalls, lesson: undefined });
    return nightTimeline(script, (lines) => speakingMs(table, lines, context)).at(-1)?.startMs ?? 0;
  });
  return Math.round(lengths.reduce((sum, ms) => sum + ms, 0) / lengths.length);
}
