import type { Language } from '../../i18n/language.js';
import type { Coaching } from '../../rules/day/coaching.js';
import type { PlayedGame } from '../../rules/record/record.js';
import type { RoleId } from '../../rules/roles/registry.js';

/** Discord's limit on an attachment's description. */
export const MAX_ALT_LENGTH = 1024;

export interface Picture {
  readonly png: Buffer;
  /** Plain text, at most `MAX_ALT_LENGTH` long. */
  readonly alt: string;
}

export interface RevealRequest {
  readonly played: PlayedGame;
  /** By seat, as the players wrote them: not escaped. */
  readonly names: readonly string[];
  readonly language: Language;
  /** Servers take turns. */
  readonly guildId?: string;
}

export interface OddsRequest extends Pick<Coaching, 'enemyOdds' | 'peaceOdds'>, Omit<RevealRequest, 'played'> {
  /** By seat, at dawn. */
  readonly roles: readonly RoleId[];
}

/** The pictures. Every request has a deadline, and rejects when it fails: the text then has to do alone. */
export interface Painter {
  /** The whole night, a row for each card. */
  reveal(request: RevealRequest): Promise<Picture>;
  /** How each player ended. It is never taller than it is wide, so that it fits a phone's screen. */
  result(request: RevealRequest): Promise<Picture>;
  /** A role's card, sized for an embed's thumbnail. */
  card(role: RoleId, language: Language): Promise<Picture>;
  /** The coach's bars. They wait for every picture that a running game needs. */
  odds(request: OddsRequest): Promise<Picture>;
  close(): Promise<void>;
}
