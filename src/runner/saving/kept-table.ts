import { withoutLesson } from '../../table/lobby/lesson.js';
import { NO_SEATS, peopleAt, rotate, without } from '../../table/lobby/queue.js';
import type { Closing, Seating, Table } from '../../table/state.js';
import type { KeptTable } from '../ports/store.js';

/** Whether a closed table can be brought back. */
export function keepsSeats(table: Seating & { readonly closing: Closing }): boolean {
  return table.closing.reason !== 'channel-lost' && peopleAt(table).some(({ gone }) => !gone);
}

/** What the evening's next table starts from. Null while this one runs, and where there will be none. */
export function keptTable(table: Table, savedAt: number): KeptTable | null {
  if (table.phase !== 'result' && (table.phase !== 'closed' || table.closing.reason === 'channel-lost')) return null;
  const seats = without(table, ({ gone = false }) => gone) ?? NO_SEATS;
  const { id, eveningId, guildId, serverSettings, realCards, voice } = table;
  const { options, deck, deckSource } = withoutLesson(table);
  // Nobody has had a turn at a game that was stopped, so nobody sits out for it.
  const next = table.phase === 'result' ? rotate(seats, table.players) : seats;
  const setUp = { options, serverSettings, deck, deckSource, realCards, voiceChannelId: voice.channelId };
  return { gameId: id, eveningId, guildId, savedAt, ...next, ...setUp };
}
