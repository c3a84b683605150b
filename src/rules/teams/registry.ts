import type { RoleId } from '../registry.js';
import type { Team } from '../role.js';
import { tanner } from './tanner.js';
import { village } from './village.js';
import { wolves } from './wolves.js';

/** In the order in which they are listed and announced. */
export const TEAMS = {
  village,
  wolves,
  tanner,
} as const;

export const TEAM_IDS = Object.keys(TEAMS) as readonly Team[];

/** A way in which some team can win. */
export type Victory = ReturnType<(typeof TEAMS)[Team]['victory']>;

export const EMBLEMS = Object.fromEntries(TEAM_IDS.flatMap((team) => Object.entries(TEAMS[team].emblems))) as Readonly<
  Record<Victory, RoleId>
>;
export const VICTORIES = Object.keys(EMBLEMS) as readonly Victory[];

export function byTeam<T>(value: (team: Team) => T): Record<Team, T> {
  return Object.fromEntries(TEAM_IDS.map((team) => [team, value(team)])) as Record<Team, T>;
}
