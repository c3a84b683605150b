import { withoutLesson } from '../../table/lobby/lesson.js';
import { peopleAt } from '../../table/lobby/queue.js';
import { nextSeats } from '../../table/lobby/rotation.js';
import type { Closing, Seating, Table } from '../../table/state.js';
import { LOBBY_IDLE_MS } from '../../table/time/durations.js';
import type { KeptTable } from '../ports/store.js';

/** Whether a closed table can be brought back. */
export function keepsSeats(table: Seating & { readonly closing: Closing }): boolean {
  return table.closing.reason !== 'channel-lost' && peopleAt(table).some(({ gone }) => !gone);
}

/** How long after a table its evening is over. People who chose to close it need no time to make up their minds. */
export function eveningLingersMs(table: Table): number {
  const wasLeft = table.phase === 'closed' && ['stopped', 'empty', 'idle'].includes(table.closing.reason);
  return wasLeft ? 0 : LOBBY_IDLE_MS;
}

/** What the evening's next table starts from. Null while this one runs, and where there will be none. */
export function keptTable(table: Table, savedAt: number): KeptTable | null {
  if (table.phase !== 'result' && (table.phase !== 'closed' || table.closing.reason === 'channel-lost')) return null;
  const { id, eveningId, guildId, channelId, removed, serverSettings, realCards, voice } = table;
  const { options, deck, deckSource } = withoutLesson(table);
  const setUp = { options, serverSettings, deck, deckSource, realCards, voiceChannelId: voice.channelId };
  return { gameId: id, eveningId, guildId, channelId, savedAt, ...nextSeats(table), removed, ...setUp };
}
