import { UNINVITED, type VoiceStatus } from './status.js';
import type { Table } from '../state.js';
import { become, type Advance } from '../transition.js';

const wasKicked = ({ voice }: Table): boolean => voice.kind === 'text' && voice.reason === 'kicked';

/** Asks the Locutor into a voice channel, unless it is there already or was thrown out of this game. */
export function inviteVoice<T extends Table>(table: T, channelId: string | null): Advance<T> {
  const { voice } = table;
  const settled = voice.kind === 'text' ? wasKicked(table) : voice.channelId === channelId;
  return channelId === null || settled ? become(table) : attend(table, channelId);
}

/** Once the game is under way, the Locutor stays with the table that hears it. */
export function followHost(table: Table, channelId: string): Advance {
  const stays = table.phase !== 'lobby' && table.voice.kind !== 'text';
  return stays ? become({ ...table, hostMovedTo: channelId }) : inviteVoice(table, channelId);
}

export function noteVoice(table: Table, voice: VoiceStatus): Advance {
  const { hostMovedTo } = table;
  const deserted = voice.kind === 'text' && (voice.reason === 'channel-empty' || voice.reason === 'channel-deleted');
  return deserted && hostMovedTo && hostMovedTo !== voice.channelId
    ? attend(table, hostMovedTo)
    : become({ ...table, voice });
}

/** After a restart the connection is gone, whatever the saved game says. */
export function rejoinVoice<T extends Table>(table: T): Advance<T> {
  const { channelId } = table.voice;
  return channelId === null || wasKicked(table) ? become(table) : attend(table, channelId);
}

/** Being thrown out lasts one game, and a table with real cards plays many. */
export function forgetKick<T extends Table>(table: T): T {
  return wasKicked(table) ? { ...table, voice: UNINVITED } : table;
}

function attend<T extends Table>(table: T, channelId: string): Advance<T> {
  return become(
    { ...table, voice: { kind: 'joining', channelId }, hostMovedTo: undefined },
    { type: 'attend', channelId },
  );
}
