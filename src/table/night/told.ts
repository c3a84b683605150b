import type { Announced } from '../../rules/draws/draw.js';
import type { Call } from '../../rules/night/calls.js';
import { callsBegun, callsDue, currentStep } from '../../script/cues.js';
import type { DealtTable } from '../state.js';
import { cardsOf } from './cards.js';

/** What the Locutor has told everyone of this game's night so far. */
export interface Told {
  /** The calls whose draw or announcement is out, in wake order. A copy's call follows the original's, and is left out. */
  readonly calls: readonly Call[];
  /** Those of them whose time is running. */
  readonly current: readonly Call[];
  readonly announced: Announced;
}

export const NOTHING_TOLD: Told = { calls: [], current: [], announced: {} };

export function toldAt(table: DealtTable): Told {
  if (table.phase === 'deal') return NOTHING_TOLD;
  const { setup, announced: soFar = {} } = cardsOf(table).night;
  // An answer is a secret until its call's time is up, or it would show that somebody gave it.
  const open = table.phase === 'night' ? currentStep(table).call : null;
  const announced: Announced = Object.fromEntries(Object.entries(soFar).filter(([call]) => call !== open));
  const telling = setup.calls.filter(({ id, variant, forCopy }) => (variant && !forCopy) || id in announced);
  if (table.phase !== 'night') return { calls: telling, current: [], announced };
  // An announcement comes in the middle of its window, whose draws were all told as it opened.
  const due = callsDue(currentStep(table).tells ? { ...table, position: table.position - 1 } : table);
  const reached = [...callsBegun(table), ...due];
  const calls = telling.filter(({ id }) => reached.includes(id));
  return { calls, current: calls.filter(({ id }) => due.includes(id)), announced };
}
