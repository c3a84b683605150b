import { UNINVITED, type Narration } from './status.js';
import type { Table } from '../state.js';
import { become, type Advance } from '../transition.js';

const wasKicked = ({ narration }: Table): boolean => narration.kind === 'text' && narration.reason === 'kicked';

/** Asks the Locutor into a voice channel, unless it is there already or was thrown out of this game. */
export function inviteVoice<T extends Table>(table: T, channelId: string | null): Advance<T> {
  const { narration } = table;
  const settled = narration.kind === 'text' ? wasKicked(table) : narration.channelId === channelId;
  return channelId === null || settled ? become(table) : attend(table, channelId);
}

/** Once the game is under way, the Locutor stays with the table that hears it. */
export function followHost(table: Table, channelId: string): Advance {
  const stays = table.phase !== 'lobby' && table.narration.kind !== 'text';
  return stays ? become({ ...table, hostMovedTo: channelId }) : inviteVoice(table, channelId);
}

export function noteNarration(table: Table, narration: Narration): Advance {
  const { hostMovedTo } = table;
  const deserted =
    narration.kind === 'text' && (narration.reason === 'channel-empty' || narration.reason === 'channel-deleted');
  return deserted && hostMovedTo && hostMovedTo !== narration.channelId
    ? attend(table, hostMovedTo)
    : become({ ...table, narration });
}

/** After a restart the connection is gone, whatever the saved game says. */
export function rejoinVoice<T extends Table>(table: T): Advance<T> {
  const { channelId } = table.narration;
  return channelId === null || wasKicked(table) ? become(table) : attend(table, channelId);
}

/** Being thrown out lasts one game, and a table with real cards plays many. */
export function forgetKick<T extends Table>(table: T): T {
  return wasKicked(table) ? { ...table, narration: UNINVITED } : table;
}

function attend<T extends Table>(table: T, channelId: string): Advance<T> {
  return become(
    { ...table, narration: { kind: 'joining', channelId }, hostMovedTo: undefined },
    { type: 'attend', channelId },
  );
}
