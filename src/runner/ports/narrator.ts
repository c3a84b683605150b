import type { Line } from '../../i18n/spoken.js';
import type { VoiceStatus } from '../../table/voice/status.js';
import type { GameOptions } from '../../table/options.js';

/** A game, as far as its voice goes. The id picks the variant of each line. */
export interface NarratedGame {
  readonly id: string;
  readonly guildId: string;
  readonly options: Pick<GameOptions, 'language' | 'ambience' | 'voicePack'>;
}

/** The voice. No method throws or waits: the game's clock drives it, never the other way round. */
export interface Narrator {
  /**
   * Takes the server's voice for this game and joins the channel. `report` hears of every change, the first one
   * included, and is never called before `attend` returns. Calling it again follows the host, or tries once more.
   */
  attend(game: NarratedGame, channelId: string, report: (status: VoiceStatus) => void): void;
  /** Says the lines back to back. The ambience starts with a night line and stops at the first day line. */
  say(game: NarratedGame, lines: readonly Line[]): void;
  /** Stops the line under way, those that wait, and the ambience. The game keeps the voice. */
  hush(game: NarratedGame): void;
  /** How long a line takes in this game's voice, with its cue and the pause after it. */
  lengthMs(game: NarratedGame, line: Line): number;
  /** Frees the voice for the server's next game. A day line under way is finished; night sounds stop. */
  release(game: NarratedGame): void;
  /** The names of the operator's voice packs. */
  packs(): string[];
  close(): Promise<void>;
}
