import type { DawnSigns } from '../night/night.js';
import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { FaceId, TokenId } from './registry.js';
import type { VotePower } from '../vote/trial.js';

/** A kind of thing that is put on a seat and stays there when its card moves. A seat holds at most one of a kind. */
export interface Token<Id extends string = never> {
  /** Its art: a name in the game-icons set. */
  readonly icon: string;
  /** What can be on its hidden side. */
  readonly faces?: Readonly<Record<Id, Face>>;
  /** Every seat starts with one of this face, which is not among the night's placed tokens. */
  readonly blank?: Id;
  /** Whoever places one does not see its face. */
  readonly placedUnseen?: true;
  /** The card under it cannot be looked at, moved or given a token. */
  readonly guardsCard?: true;
  /** Whoever wakes is told where these lie. */
  readonly noticedOnWaking?: true;
  /** Where everyone is shown it at dawn. Without this it stays secret. */
  readonly sign?: keyof Omit<DawnSigns, 'exposed' | 'announced'>;
}

export interface Face {
  readonly icon: string;
  /** What its holder counts as, given what they would be without it. Of two, the one placed later has the last word. */
  readonly makes?: (role: RoleId) => RoleId;
  /** Whoever finds it on themselves sleeps through the rest of the night, wherever it goes later. */
  readonly frightens?: true;
  /** Its holder loses the vote power of their card. */
  readonly replacesCard?: true;
  /** What it does at the vote, for whoever holds it at dawn. */
  readonly vote?: VotePower;
}

/** One token on the table. */
export interface PlacedToken {
  readonly token: TokenId;
  readonly seat: Seat;
  readonly face?: FaceId;
}
