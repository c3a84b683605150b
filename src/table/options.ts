import type { Language } from '../i18n/language.js';

export interface GameOptions {
  readonly language: Language;
  readonly roleSeconds: number;
  readonly dayMinutes: number;
  readonly loneWolf: boolean;
  readonly shortCalls: boolean;
  /** Everyone chooses in shared windows, and no role is called. Never with real cards. */
  readonly atOnce: boolean;
  readonly ambience: boolean;
  /** The Locutor says each computer player's claim aloud. */
  readonly sayClaims: boolean;
  /** An operator's own recordings, or null for the built-in voice. */
  readonly voicePack: string | null;
}

export type PaceOptions = Pick<GameOptions, 'roleSeconds' | 'shortCalls' | 'atOnce'>;

/** The options that are on or off. */
export type Switch = { [Key in keyof GameOptions]: GameOptions[Key] extends boolean ? Key : never }[keyof GameOptions];

/** What a server has chosen for its games. */
export interface ServerOptions extends Partial<GameOptions> {
  /** A preset's id, or `saved:` and a saved deck's name. */
  readonly deck?: string;
  /** Only the host may pause. */
  readonly hostPauses?: boolean;
}

export const DEFAULT_OPTIONS: GameOptions = {
  language: 'en',
  roleSeconds: 10,
  dayMinutes: 5,
  loneWolf: true,
  shortCalls: false,
  atOnce: false,
  ambience: true,
  sayClaims: true,
  voicePack: null,
};

export const ROLE_SECONDS = { min: 3, max: 60 } as const;
export const DAY_MINUTES = { min: 1, max: 20 } as const;
