/** Carries one voice connection's signalling over the main gateway. Only the two libraries read the payloads. */
export type VoiceAdapterCreator = (connection: {
  onVoiceServerUpdate(payload: unknown): void;
  onVoiceStateUpdate(payload: unknown): void;
  destroy(): void;
}) => { sendPayload(payload: unknown): boolean; destroy(): void };

export interface VoiceChannel {
  readonly isStage: boolean;
  /** The bot is timed out in this server, whatever its permissions. */
  readonly isTimedOut: boolean;
  /** Without this, no other permission counts, and Discord does not tell them. */
  readonly mayView: boolean;
  readonly mayConnect: boolean;
  /** On a stage: whether the bot may make itself a speaker. */
  readonly maySpeak: boolean;
  /** There is a free place, or the bot may pass the limit. */
  readonly hasRoom: boolean;
  /** Bots do not count. */
  readonly people: number;
}

export interface OwnVoiceState {
  readonly channelId: string;
  /** By a moderator. */
  readonly muted: boolean;
  /** In a stage's audience, or in the AFK channel. */
  readonly suppressed: boolean;
}

export type VoiceChange =
  /** The bot is out of voice, by its own wish or not. */
  | 'left'
  /** The bot is no longer in the server. */
  | 'removed'
  /** The main gateway could not resume and began a new session, which ends the old one's voice connections. */
  | 'new-session'
  /** Anything else that may change what `channel` or `ownState` answers. */
  | 'changed';

/** What the voice needs of Discord's main gateway. Questions are answered from memory. */
export interface VoiceGateway {
  /** Null while the server is out of reach. */
  adapter(guildId: string): VoiceAdapterCreator | null;
  /** Null if there is no such voice channel. */
  channel(guildId: string, channelId: string): VoiceChannel | null;
  /** Where Discord has the bot, even if another process put it there. */
  ownState(guildId: string): OwnVoiceState | null;
  /** Takes the bot out of the server's voice, with or without a connection. */
  leave(guildId: string): void;
  /** Makes the bot a speaker on the stage that it is in. */
  unsuppress(guildId: string): Promise<void>;
  /** Returns the way to stop watching. */
  watch(listener: (guildId: string, change: VoiceChange) => void): () => void;
}
