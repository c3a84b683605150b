// What an outage does to a table. The runner notices one, and stops the game's clock for as long as it lasts.
import { close } from '../ending.js';
import type { RunningTable, Table } from '../state.js';
import { MINUTE } from '../../lib/time.js';
import { VOID_AFTER_MS } from './durations.js';
import type { Advance } from '../transition.js';

/** A table that has no result at stake can wait longer. */
const ABANDONED_AFTER_MS = 30 * MINUTE;
/** Outages that keep coming must not keep a game from ending. */
export const MOST_OUTAGES_IN_A_STAGE = 20;

export const outagePatienceMs = (table: Table): number => ('secrets' in table ? VOID_AFTER_MS : ABANDONED_AFTER_MS);

export const giveUp = (table: RunningTable): Advance =>
  close(table, { reason: 'secrets' in table ? 'void' : 'abandoned' });

/** What an outage makes the table give again: a call, or else the whole phase. */
const stageOf = (table: Table): string => (table.phase === 'night' ? `night ${table.position}` : table.phase);

export const outagesInStage = (table: Table): number =>
  table.outages?.stage === stageOf(table) ? table.outages.count : 0;

export function afterOutage<T extends RunningTable>(table: T): T {
  return { ...table, outages: { stage: stageOf(table), count: outagesInStage(table) + 1 } };
}
