import type { OwnVoiceState, VoiceChannel } from '../../runner/ports/voice-gateway.js';
import type { Silence } from '../../table/voice/status.js';

/** Why a join is not worth asking for. Discord answers a refused one with nothing at all. */
export function obstacleTo(channel: VoiceChannel | null): Silence | null {
  if (!channel) return 'channel-deleted';
  if (channel.isTimedOut) return 'timed-out';
  if (!channel.mayView) return 'no-view';
  if (!channel.mayConnect) return 'no-connect';
  // On a stage the bot joins the audience, where a moderator can invite it to speak.
  if (!channel.maySpeak && !channel.isStage) return 'no-speak';
  if (!channel.hasRoom) return 'channel-full';
  return channel.people === 0 ? 'channel-empty' : null;
}

/** Why nobody hears the bot although it is in the channel. */
export function muteIn(channel: VoiceChannel, own: OwnVoiceState): Silence | null {
  if (channel.isTimedOut) return 'timed-out';
  if (!channel.mayView) return 'no-view';
  if (own.muted) return 'no-speak';
  if (channel.isStage) return own.suppressed ? 'stage' : null;
  return own.suppressed || !channel.maySpeak ? 'no-speak' : null;
}
