/** Discord's gateway, by which clicks reach the bot. */
export interface Gateway {
  /** Whether the bot is in this server, even if Discord has it unavailable for now. */
  hasServer(guildId: string): boolean;
  /** A short break after which Discord hands over what was missed does not count. */
  takesClicks(guildId: string): boolean;
  /** A connection can die without a word. This asks it for a sign of life, and settles within a few seconds. */
  check(guildId: string): Promise<void>;
  /** The listener is called whenever `takesClicks` has changed for some server, however briefly. */
  onChange(listener: () => void): void;
}
