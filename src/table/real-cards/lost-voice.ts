import type { VoiceStatus } from '../voice/status.js';
import { goOnWhenHeard } from '../night/night.js';
import { pause } from '../time/pause.js';
import { isPaused, type NarratingTable } from '../state.js';
import { become, type Advance, type Context } from '../transition.js';

/** Nobody would notice the night go on in text with their eyes closed, so a voice that is lost pauses it. */
export function noticeVoice(table: NarratingTable, before: VoiceStatus, context: Context): Advance {
  if (table.stage !== 'night' || isPaused(table) || table.voice.kind === before.kind) return become(table);
  const stopped = table.position > 0 && table.voice.kind === 'text' ? pause(table, table.hostId, context) : null;
  return stopped && 'table' in stopped ? stopped : goOnWhenHeard(table, context);
}
