// How a game with real cards ends: the Locutor counts, the players point, and the table waits for another game.
import { say, timerAfter } from '../voice/speaking.js';
import { narratingPart, type NarratingTable } from '../state.js';
import { timerUntil } from '../time/timer.js';
import { LOBBY_IDLE_MS } from '../time/durations.js';
import { become, type Advance, type Context } from '../transition.js';

export function count(table: NarratingTable, context: Context): Advance {
  const lines = ['real.day.vote'] as const;
  return say({ ...narratingPart(table), stage: 'count', timer: timerAfter(table, lines, 0, context) }, lines);
}

export function finish(table: NarratingTable, { now }: Context): Advance {
  return become({
    ...narratingPart(table),
    stage: 'over',
    said: table.said + 1,
    timer: timerUntil(now + LOBBY_IDLE_MS),
  });
}
