import type { Announced } from '../../rules/draws/draw.js';
import type { Call } from '../../rules/night/calls.js';
import { callsBegun, callsDue, currentStep } from '../../script/cues.js';
import type { DealtTable, NightTable } from '../state.js';
import { cardsOf } from './cards.js';

/** What the Locutor has told everyone of this game's night so far. */
export interface Told {
  /** The calls whose draws are out, in wake order. A copy's call follows the original's draw, and is left out. */
  readonly calls: readonly Call[];
  readonly announced: Announced;
}

export function toldAt(table: DealtTable): Told {
  const { night } = cardsOf(table);
  const drawn = night.setup.calls.filter(({ variant, forCopy }) => variant && !forCopy);
  if (table.phase !== 'night') return { calls: table.phase === 'deal' ? [] : drawn, announced: night.announced ?? {} };
  const reached = [...callsBegun(table), ...callsDue(table)];
  return { calls: drawn.filter(({ id }) => reached.includes(id)), announced: announcedBefore(table) };
}

/** An answer is a secret until its call's time is up, or it would show that somebody gave it. */
function announcedBefore(table: NightTable): Announced {
  const { announced = {} } = cardsOf(table).night;
  return Object.fromEntries(Object.entries(announced).filter(([call]) => call !== currentStep(table).call));
}
