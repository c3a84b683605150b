import { monsterTeamOf, ROLES, type RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import type { Seat } from '../places.js';
import type { Dawn, LineUp, Trial } from '../vote/trial.js';
import { TEAM_IDS, TEAMS } from './registry.js';

const RECRUITERS = TEAM_IDS.filter((team) => TEAMS[team].recruits);
const SPOILERS = TEAM_IDS.flatMap((team) => TEAMS[team].spoils ?? []);

/** Whether the seat would win as a member of that team. */
export function isGoalMet(trial: Trial, team: Team, seat: Seat): boolean {
  if (!TEAMS[team].wins(trial, seat, isGoalMet)) return false;
  return !SPOILERS.some(({ teams, when }) => teams.includes(team) && when(trial));
}

export function lineUpAt(dawn: Dawn): LineUp {
  const sides = sidesOf(dawn, dawn.roles);
  const monsters = dawn.roles.map(monsterTeamOf);
  return { sides, monsters, epic: isEpic(monsters, sides) };
}

/** An epic battle has three parties: three kinds of monster, or two and those who hunt them. */
export function isEpic(monsters: LineUp['monsters'], sides: readonly Team[]): boolean {
  const kinds = monsters.reduce((count, team, index) => count + Number(!!team && monsters.indexOf(team) === index), 0);
  if (kinds < 2 || sides.some((team) => TEAMS[team].callsTruce)) return false;
  return kinds > 2 || sides.some((team) => TEAMS[team].huntsMonsters);
}

export const sidesOf = (dawn: Dawn, roles: readonly RoleId[]): Team[] =>
  roles.map((role) => RECRUITERS.find((team) => TEAMS[team].recruits?.(dawn, role)) ?? sideOf(dawn, ROLES[role].team));

/** The team that members of `team` play for at that dawn. */
export function sideOf(dawn: Dawn, team: Team): Team {
  const joined = TEAMS[team].joins?.(dawn);
  return joined ? sideOf(dawn, joined) : team;
}
