import { monsterTeamOf, type RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import { apprenticeAssassin } from './apprentice-assassin.js';
import { apprenticeTanner } from './apprentice-tanner.js';
import { assassin } from './assassin.js';
import { blob } from './blob.js';
import { oracle, posse } from './hunt.js';
import { mortician } from './mortician.js';
import { nostradamus } from './nostradamus.js';
import { groob, leader, zerb } from './rivals.js';
import { syntheticAlien } from './synthetic-alien.js';
import { MONSTER_TEAMS } from './monster-teams.js';
import { tanner } from './tanner.js';
import { village } from './village.js';

/** In the order in which they are listed and announced, and in which they recruit. */
export const TEAMS = {
  village,
  ...MONSTER_TEAMS,
  tanner,
  'apprentice-tanner': apprenticeTanner,
  assassin,
  'apprentice-assassin': apprenticeAssassin,
  oracle,
  posse,
  'synthetic-alien': syntheticAlien,
  groob,
  zerb,
  leader,
  blob,
  mortician,
  nostradamus,
} as const;

export const TEAM_IDS = Object.keys(TEAMS) as readonly Team[];

/** A way in which some team can win. */
export type Victory = ReturnType<(typeof TEAMS)[Team]['victory']>;

export const EMBLEMS = Object.fromEntries(TEAM_IDS.flatMap((team) => Object.entries(TEAMS[team].emblems))) as Readonly<
  Record<Victory, RoleId>
>;
export const VICTORIES = Object.keys(EMBLEMS) as readonly Victory[];

/** The plain monster of this role's kind, as a Werewolf is for an Alpha Wolf. Null if it is no monster. */
export function breedOf(role: RoleId): RoleId | null {
  const team = monsterTeamOf(role);
  return team && MONSTER_TEAMS[team].breed;
}

/** The kinds of monster among these cards or roles. */
export function breedsIn(roles: readonly RoleId[]): RoleId[] {
  return [...new Set(roles.flatMap((role) => breedOf(role) ?? []))];
}

export function byTeam<T>(value: (team: Team) => T): Record<Team, T> {
  return Object.fromEntries(TEAM_IDS.map((team) => [team, value(team)])) as Record<Team, T>;
}
