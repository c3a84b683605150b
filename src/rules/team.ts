import type { Seat } from './places.js';
import type { RoleId } from './registry.js';
import type { Team } from './role.js';
import type { Dawn, Trial } from './trial.js';

export interface TeamRules<Victory extends string> {
  /** Whether this member has won. */
  readonly wins: (trial: Trial, seat: Seat) => boolean;
  /** The team that its members play for instead, at some dawns. */
  readonly joins?: (dawn: Dawn) => Team | null;
  /** Its members do not play together, so none can betray another. */
  readonly solitary?: true;
  /** The players one of whom must die, where that is its whole goal. */
  readonly quarry?: (dawn: Dawn) => readonly Seat[];
  /** In which way it won, given that it did. */
  readonly victory: (trial: Trial) => Victory;
  /** For each way to win: the role whose shadow stands on the moon of the picture. */
  readonly emblems: Readonly<Record<Victory, RoleId>>;
  /** The plain role of its monsters, which a player becomes who is turned into one. */
  readonly monster?: RoleId;
  readonly colours: TeamColours;
}

export interface TeamColours {
  /** The ground of its cards. */
  readonly deep: string;
  readonly glow: string;
  /** For text on a dark ground. */
  readonly light: string;
  /** The sky when it wins. */
  readonly horizon: string;
  readonly moon: string;
}
