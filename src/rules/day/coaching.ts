import type { Place, Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';

/** What the board alone made of a game. */
export type Outlook =
  | { readonly kind: 'too-few-claims'; readonly claims: number }
  /** Most likely no player was an enemy. */
  | { readonly kind: 'peace' }
  /** The likeliest first. In a coin toss, `seats` had about the same odds. */
  | { readonly kind: 'pointed' | 'leaned' | 'coin-toss'; readonly seats: readonly Seat[] };

/** Why the claims of `seats` cannot all be true. */
export type Conflict = { readonly seats: readonly Seat[] } &
  /** They put that card in more places than the deck has copies, which may be none. */
  (
    | { readonly kind: 'too-many'; readonly card: RoleId; readonly places: readonly Place[]; readonly copies: number }
    /** They have two different cards dealt to one place. */
    | { readonly kind: 'two-cards'; readonly place: Place; readonly cards: readonly [RoleId, RoleId] }
    /** `witness` tells of seeing, or of not seeing, a player who claims `role`. */
    | { readonly kind: 'seen' | 'not-seen'; readonly witness: Seat; readonly other: Seat; readonly role: RoleId }
  );

/** The claim without which the odds would differ most, and the player whose odds it moved most. */
export interface KeyClaim {
  readonly seat: Seat;
  readonly about: Seat;
  readonly oddsWithout: number;
}

export interface Advice {
  readonly seat: Seat;
  readonly target: Seat;
  /** The vote is part of a circle, in which nobody dies. */
  readonly circle: boolean;
  /** The role that the seat most likely had at dawn, on what it knew. */
  readonly role: RoleId;
  /** Of the target, on what the seat knew. */
  readonly enemyOdds: number;
}

/** The coach's reading of a finished game. An enemy is a player who is a monster at dawn. */
export interface Coaching {
  /** By seat, to someone who had only what was public. */
  readonly enemyOdds: readonly number[];
  readonly peaceOdds: number;
  readonly outlook: Outlook;
  /** Those between the fewest players first. */
  readonly conflicts: readonly Conflict[];
  readonly keyClaim: KeyClaim | null;
  /** For the seats that were asked about. */
  readonly advice: readonly Advice[];
}
