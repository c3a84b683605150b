import type { Place, Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';

/** What the board alone made of a game. */
export type Outlook =
  | { readonly kind: 'too-few-claims'; readonly claims: number }
  /** Enough was claimed, but it set nobody apart. */
  | { readonly kind: 'cannot-tell' }
  /** Most likely no player was an enemy. */
  | { readonly kind: 'peace' }
  /** The likeliest first. In a coin toss, `seats` had about the same odds. */
  | { readonly kind: 'pointed' | 'leaned' | 'coin-toss'; readonly seats: readonly Seat[] };

/** Then no odds are shown, since a reader would take their small differences for a finding. */
export const tellsNothing = ({ kind }: Outlook): boolean => kind === 'too-few-claims' || kind === 'cannot-tell';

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

/** The claim that did most for the outlook, and the player whose odds it moved most. */
export interface KeyClaim {
  readonly seat: Seat;
  readonly about: Seat;
  readonly oddsWithout: number;
}

export type Advice = {
  readonly seat: Seat;
  readonly target: Seat;
  /** The role that the seat most likely had at dawn, on what it knew. */
  readonly role: RoleId;
} & (
  | { readonly kind: 'suspect'; readonly enemyOdds: number }
  /** Where it cannot tell, `target` is as good as any. In a circle nobody dies. */
  | { readonly kind: 'tactical' | 'circle' | 'cannot-tell' }
);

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
