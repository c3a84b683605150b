/** Why a game runs in text. */
export type Silence =
  | 'host-not-in-voice'
  /** Another game of the server has the voice. */
  | 'busy'
  /** Discord hides such a channel's other permissions too. */
  | 'no-view'
  | 'no-connect'
  | 'no-speak'
  /** By a moderator. */
  | 'timed-out'
  | 'channel-full'
  /** The bot is in a stage's audience. */
  | 'stage'
  | 'kicked'
  | 'channel-deleted'
  | 'channel-empty'
  /** The server has used up its joins for the minute. The voice comes back by itself. */
  | 'too-many-moves'
  /** The game's language has no recordings. */
  | 'no-voice'
  /** It could not connect, or lost the connection for good. */
  | 'failed';

/** How the bot got its keys for DAVE, Discord's end-to-end encryption. With two or more people, their group exists first. */
export type DavePath = 'existing-group' | 'new-group' | 'none';

export type VoiceStatus =
  | { readonly kind: 'joining'; readonly channelId: string }
  /** Listeners can hear it: the connection is ready and its keys are agreed. */
  | { readonly kind: 'speaking'; readonly channelId: string; readonly dave?: DavePath }
  | { readonly kind: 'text'; readonly reason: Silence; readonly channelId: string | null };

export const UNINVITED: VoiceStatus = { kind: 'text', reason: 'host-not-in-voice', channelId: null };
