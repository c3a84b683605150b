import type { RunningTable } from '../state.js';
import { MINUTE } from '../../lib/time.js';
import { LOBBY_IDLE_MS } from '../time/durations.js';
import type { Context } from '../transition.js';

/** Time enough to lay the cards out, or to talk a game over, without touching the phone. */
export const DESERTED_AFTER_MINUTES = 5;

/**
 * A table with real cards has nobody else to pass to, so anyone may close one whose host seems gone. During a game
 * silence says nothing, and the game ends by itself.
 */
export function isDeserted(table: RunningTable, { now }: Context): boolean {
  if (!table.realCards) return false;
  if (table.players.every(({ gone }) => gone)) return true;
  const awaitsHost = table.phase === 'lobby' || (table.phase === 'narrating' && table.stage === 'over');
  const idleSince = table.timer.endsAt - LOBBY_IDLE_MS;
  return awaitsHost && now - idleSince >= DESERTED_AFTER_MINUTES * MINUTE;
}
