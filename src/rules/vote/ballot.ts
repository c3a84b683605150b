import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';

export const VOTE_MOTIVES = [
  /** The target was the likeliest monster. */
  'hunt',
  /** It thought that no player was a monster, and tried to spread the votes. */
  'spare',
  /** It played against the village, and the target was the easiest to blame. */
  'frame',
  /** It wanted to die, and voted where that would do least harm to the plan. */
  'court-death',
  /** Its vote protects, and the target seemed innocent and in danger. */
  'protect',
  /** As `hunt` and `spare`, in a game in which the Oracle is hunted. */
  'hunt-oracle',
  'no-oracle',
  /** It was an alien, and the target was the likeliest Leader. */
  'take-leader',
  /** It played for neither the village nor its enemies. */
  'own-goal',
  /** None of these: the vote simply served it best, as by joining others or forcing a tie. */
  'tactics',
] as const;
export type VoteMotive = (typeof VOTE_MOTIVES)[number];

/** Why a computer player voted as it did. It is told only with the result. */
export interface VoteReason {
  readonly motive: VoteMotive;
  /** The role it most likely had at dawn, by its own reckoning. */
  readonly believedRole: RoleId;
}

export interface Ballot {
  readonly target: Seat;
  readonly reason: VoteReason | null;
}
