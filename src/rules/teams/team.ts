import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import type { Dawn, Trial } from '../vote/trial.js';

export interface TeamRules<Victory extends string> {
  /** Whether this member has won. `isMet` tells the same of another team's goal. */
  readonly wins: (trial: Trial, seat: Seat, isMet: (trial: Trial, team: Team, seat: Seat) => boolean) => boolean;
  /** The teams that lose, whatever their own goals, when this happens. */
  readonly spoils?: { readonly teams: readonly string[]; readonly when: (trial: Trial) => boolean };
  /** Whether a player of that role plays for it at this dawn, whatever the role's own team. */
  readonly recruits?: (dawn: Dawn, role: RoleId) => boolean;
  /** With a player on it, no battle is epic. */
  readonly callsTruce?: true;
  /** The team that its members play for instead, at some dawns. */
  readonly joins?: (dawn: Dawn) => Team | null;
  /** Its members do not play together, so none can betray another. */
  readonly solitary?: true;
  /** The village gains nothing by its death, and loses no more than by a villager's. */
  readonly neutral?: true;
  /** The players one of whom must die, where that is its whole goal. */
  readonly quarry?: (dawn: Dawn) => readonly Seat[];
  /** In which way it won, given that it did. */
  readonly victory: (trial: Trial) => Victory;
  /** For each way to win: the role whose shadow stands on the moon of the picture. */
  readonly emblems: Readonly<Record<Victory, RoleId>>;
  /** It fights the monsters, and so counts towards an epic battle as each kind of monster does. */
  readonly huntsMonsters?: true;
  readonly colours: TeamColours;
}

export interface MonsterTeamRules<Victory extends string, Defeat extends string> extends TeamRules<Victory> {
  /** The plain role of its monsters, which a player becomes who is turned into one. */
  readonly breed: RoleId;
  /** The village's victory over it, outside an epic battle. */
  readonly defeat: Defeat;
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
